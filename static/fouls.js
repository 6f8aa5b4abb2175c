// The fouls of a game that is being recorded. Those noted here wait on the phone until the server has them.
"use strict";

/**
 * @typedef {{ mark: string, player: number, reason: string, may_lose: boolean, is_taken_back: boolean, isGone?: boolean }} OwnFoul
 * @typedef {{ counts: number[], marks: [string, boolean][], leave: string | null, refusals: [string, string][] }} KeptFouls What the server has.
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

  /** One that is taken back may have arrived with no reply, so the server is told of it all the same. */
  unsent() {
    return this.own.filter((foul) => (foul.is_taken_back ? !foul.isGone : this.stands(foul) === undefined));
  }

  /** @param {number} player */
  count(player) {
    const unsent = this.unsent().filter((foul) => foul.player === player);
    return unsent.reduce((count, foul) => count + (foul.is_taken_back ? -Number(this.stands(foul) === true) : 1), this.kept.counts[player]);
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
    const [sent, takenBack] = [JSON.stringify(this.unsent()), this.unsent().filter((foul) => foul.is_taken_back)];
    try {
      const answer = await (await this.recording.post(this.terms.sync, { key: this.recording.start.key, fouls: sent })).json();
      if ("marks" in answer) this.receive(answer, takenBack);
    } catch {
      // They stay unsent, and the screen says so.
    }
    this.isSending = false;
    this.recording.onChange();
    const unsent = JSON.stringify(this.unsent());
    this.timer = setTimeout(() => this.send(), unsent === "[]" ? 5000 : unsent === sent ? 1500 : 0);
  }

  /** @param {KeptFouls} kept @param {OwnFoul[]} takenBack Those that the server has just been told of. */
  receive(kept, takenBack) {
    this.kept = kept;
    if (kept.leave) location.assign(kept.leave);
    // One that the server would not strike out stands.
    for (const foul of takenBack) foul.is_taken_back = foul.isGone = this.stands(foul) !== true;
    for (const foul of this.unsent()) {
      // With one that the desk has noted meanwhile, it turns out to lose the game.
      if (!foul.is_taken_back && !foul.may_lose && this.loses(kept.counts[foul.player] + 1)) {
        foul.may_lose = this.agreesToLose(foul.player);
        foul.is_taken_back = !foul.may_lose;
      }
    }
    this.recording.write(this.key, { fouls: this.own, at: Date.now() });
  }
}
