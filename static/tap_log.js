// Keeps a game's taps on the phone, and sends them to the server whenever it can be reached.
// Every request carries all of them, so one that is lost, late or repeated does no harm.
"use strict";

/**
 * @typedef {number | (number | null)[]} Tap A hole, or the counts of a whole board.
 * @typedef {{ swapped: boolean, start: string | null, taps: Tap[], directions: (string | null)[], end: string | null, count: number[] | null }} TapLog
 * @typedef {{ counts: (number | null)[], words: string }} Beat
 * @typedef {{ counts: (number | null)[], hidden: boolean, next: number | null, status: string, story: string, fault: number | null, over: boolean, beats: Beat[] }} Reading
 * @typedef {{ phone: string, holder: string, counter: number, tape: TapLog, screen: Reading, deadline: number | null, summary?: string }} Kept What the server has.
 * @typedef {{ key: string, token: string, players: string[], total: number, setUps: (number | null)[][], kept: Kept, sync: string, summary: string, summon: string, fouls: FoulTerms | null }} Start
 */

/* exported Recording */
class Recording {
  /**
   * @param {Start} start
   * @param {() => void} onChange
   */
  constructor(start, onChange) {
    this.start = start;
    this.onChange = onChange;
    this.kept = start.kept;
    this.isStored = true;
    this.isOffline = false;
    this.isSending = false;
    /** Whose taps to go on from, while this phone asks to take the game over. @type {"theirs" | "own" | ""} */
    this.takesOver = "";
    /** Why the server will not take the taps; empty if it only gave a page, as after signing out. @type {string | null} */
    this.refusal = null;
    this.timer = 0;
    this.phone = this.read("sungkahan-phone") ?? crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.write("sungkahan-phone", this.phone);
    this.forgetOldGames();

    /** @type {{ counter: number, tape: TapLog } | null} */
    const local = this.read(`sungkahan-taps-${start.key}`);
    const isNewer = local && (this.kept.phone !== this.phone || local.counter > this.kept.counter);
    const { counter, tape: tapLog } = isNewer ? local : this.isTaken() ? { counter: 0, tape: this.kept.tape } : this.kept;
    this.counter = counter;
    this.tapLog = Recording.copy(tapLog);
    window.addEventListener("storage", () => {
      this.catchUp();
      this.onChange();
    });
    window.addEventListener("online", () => this.send());
    document.addEventListener("visibilitychange", () => this.send());
  }

  /** @param {TapLog} tapLog @returns {TapLog} */
  static copy(tapLog) {
    return JSON.parse(JSON.stringify(tapLog));
  }

  /** @param {string} key */
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {unknown} value */
  write(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      this.isStored = false;
    }
  }

  forgetOldGames() {
    const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
    const keys = this.isStored ? Object.keys(localStorage) : [];
    for (const key of keys.filter((key) => key.startsWith("sungkahan-taps-"))) {
      if (Date.now() - this.read(key)?.at > WEEK_MS) localStorage.removeItem(key);
    }
  }

  /** Whether another phone has the game. */
  isTaken() {
    return this.kept.phone !== "" && this.kept.phone !== this.phone;
  }

  /** Whether the server has all that this phone has. */
  isSaved() {
    return this.counter === 0 || (this.kept.phone === this.phone && this.kept.counter === this.counter);
  }

  /** How many taps, from the first, the server has just as they are here. */
  savedTaps() {
    const differs = this.tapLog.taps.findIndex((tap, index) => String(tap) !== String(this.kept.tape.taps[index]));
    return differs < 0 ? this.tapLog.taps.length : differs;
  }

  /** @param {(tapLog: TapLog) => void} change */
  change(change) {
    this.catchUp();
    change(this.tapLog);
    this.counter += 1;
    this.store();
    this.onChange();
    this.send();
  }

  /** Another tab of this browser may have tapped on. */
  catchUp() {
    const stored = this.read(`sungkahan-taps-${this.start.key}`);
    if (stored?.counter > this.counter) [this.counter, this.tapLog] = [stored.counter, stored.tape];
  }

  store() {
    this.write(`sungkahan-taps-${this.start.key}`, { counter: this.counter, tape: this.tapLog, at: Date.now() });
  }

  /** @param {"theirs" | "own"} taps */
  takeOver(taps) {
    this.takesOver = taps;
    this.send();
  }

  /** @param {string} to @param {Record<string, string>} fields */
  post(to, fields) {
    const abort = new AbortController();
    setTimeout(() => abort.abort(), 5000);
    return fetch(to, { method: "POST", body: new URLSearchParams({ token: this.start.token, ...fields }), signal: abort.signal });
  }

  /** With nothing new it asks all the same now and then, to learn if another phone has taken over. */
  async send() {
    if (this.isSending || (this.counter === 0 && !this.isTaken())) return;
    clearTimeout(this.timer);
    this.isSending = true;
    const [counter, takesOver] = [this.counter, this.takesOver];
    try {
      const fields = { key: this.start.key, phone: this.phone, counter: String(counter), tape: JSON.stringify(this.tapLog) };
      const reply = await this.post(this.start.sync, { ...fields, take_over: takesOver });
      const answer = reply.headers.get("content-type")?.includes("json") ? await reply.json() : {};
      const isKept = reply.ok && "screen" in answer;
      // A network's login page answers 200 in the server's place.
      this.isOffline = reply.status >= 500 || (reply.ok && !isKept);
      this.refusal = isKept || this.isOffline ? null : (answer.refusal ?? "");
      if (isKept) this.receive(answer);
    } catch {
      this.isOffline = true;
    }
    // One that did not get through is not tried again unasked, when the game may have moved on.
    if (takesOver) this.takesOver = "";
    this.isSending = false;
    this.onChange();
    const hasMore = (this.counter !== counter || this.takesOver !== "") && !this.isOffline;
    this.timer = setTimeout(() => this.send(), hasMore ? 0 : this.isSaved() || this.refusal !== null ? 4000 : 1500);
  }

  /** @param {Kept} kept */
  receive(kept) {
    this.kept = kept;
    // The server has more after a takeover, or if this browser has lost its storage.
    if (kept.phone === this.phone && kept.counter > this.counter) {
      this.counter = kept.counter;
      this.tapLog = Recording.copy(kept.tape);
      this.store();
    }
  }
}
