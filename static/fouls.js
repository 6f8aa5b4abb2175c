// The fouls of a game that is being recorded. Those noted here wait on the phone until the server has them.
"use strict";

/**
 * @typedef {{ mark: string, player: number, reason: string, may_lose: boolean, is_taken_back: boolean }} OwnFoul
 * @typedef {{ counts: number[], marks: [string, boolean][], leave: string | null, refusal: string | null }} KeptFouls What the server has.
 * @typedef {{ sync: string, loseAt: number | null, kept: KeptFouls }} FoulTerms
 */

/* exported Fouls */
class Fouls {
  /**
   * @param {FoulTerms} terms
   * @param {Recording} recording
   * @param {(player: number) => boolean} agreesToLose
   */
  constructor(terms, recording, agreesToLose) {
    this.terms = terms;
    this.recording = recording;
    this.agreesToLose = agreesToLose;
    this.kept = terms.kept;
    this.key = `sungkahan-taps-${recording.start.key}-fouls`;
    /** @type {OwnFoul[]} */
    this.own = recording.read(this.key)?.fouls ?? [];
    this.isSending = false;
    this.timer = 0;
    window.addEventListener("online", () => this.send());
  }

  /** Whether the server has it standing; undefined if it has never had it. @param {OwnFoul} foul */
  stands(foul) {
    return this.kept.marks.find(([mark]) => mark === foul.mark)?.[1];
  }

  unsent() {
    return this.own.filter((foul) => (foul.is_taken_back ? this.stands(foul) === true : this.stands(foul) === undefined));
  }

  /** @param {number} player */
  count(player) {
    const unsent = this.unsent().filter((foul) => foul.player === player);
    return unsent.reduce((count, foul) => count + (foul.is_taken_back ? -1 : 1), this.kept.counts[player]);
  }

  /** The last that this phone noted, and that still counts. */
  last() {
    return this.own.filter((foul) => !foul.is_taken_back && this.stands(foul) !== false).pop();
  }

  /** @param {number} count */
  loses(count) {
    return this.terms.loseAt !== null && count >= this.terms.loseAt;
  }

  /** @param {number} player @param {string} reason */
  add(player, reason) {
    const loses = this.loses(this.count(player) + 1);
    if (loses && !this.agreesToLose(player)) return;
    const mark = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.own.push({ mark, player, reason, may_lose: loses, is_taken_back: false });
    this.changed();
  }

  takeBack() {
    const last = this.last();
    if (last) last.is_taken_back = true;
    this.changed();
  }

  changed() {
    this.recording.write(this.key, { fouls: this.own, at: Date.now() });
    this.send();
  }

  /** With nothing to send it asks all the same, to learn of fouls that the desk has noted. */
  async send() {
    if (this.isSending) return;
    clearTimeout(this.timer);
    this.isSending = true;
    const sent = JSON.stringify(this.unsent());
    try {
      const answer = await (await this.recording.post(this.terms.sync, { key: this.recording.start.key, fouls: sent })).json();
      if ("marks" in answer) this.receive(answer);
    } catch {
      // They stay unsent, and the screen says so.
    }
    this.isSending = false;
    this.recording.onChange();
    const unsent = JSON.stringify(this.unsent());
    this.timer = setTimeout(() => this.send(), unsent === "[]" ? 5000 : unsent === sent ? 1500 : 0);
  }

  /** @param {KeptFouls} kept */
  receive(kept) {
    this.kept = kept;
    if (kept.leave) location.assign(kept.leave);
    for (const foul of this.unsent()) {
      // The server would not have it struck out, so it stands.
      if (foul.is_taken_back && kept.refusal) foul.is_taken_back = false;
      // With one that the desk has noted meanwhile, it turns out to lose the game.
      else if (!foul.is_taken_back && !foul.may_lose && this.loses(kept.counts[foul.player] + 1)) {
        foul.may_lose = this.agreesToLose(foul.player);
        foul.is_taken_back = !foul.may_lose;
      }
    }
    this.recording.write(this.key, { fouls: this.own, at: Date.now() });
  }
}
