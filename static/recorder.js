// The recorder's screens. A tap only adds to a list; the board shown is the server's reading of it.
"use strict";
/* global Fouls, Recording */

(() => {
  /** @type {Record<string, Element[] | undefined>} */
  const found = {};
  /**
   * Only for what the server put in the page, since each is looked for once.
   * @template {Element} T
   * @param {string} selector
   * @param {new () => T} kind
   */
  function all(selector, kind) {
    const elements = (found[selector] = found[selector] ?? [...document.querySelectorAll(selector)]);
    return /** @type {T[]} */ (elements.filter((element) => element instanceof kind));
  }
  /** @param {string} selector */
  const one = (selector) => all(selector, HTMLElement)[0];
  /** @param {string} key @param {(string | number)[]} values */
  const say = (key, ...values) => (one(`[data-word="${key}"]`).textContent ?? "").replace(/%(\d)/g, (_, at) => String(values[at - 1]));
  /**
   * Leaves what has not changed alone, so that a screen reader does not repeat it, nor a slow phone lay it out again.
   * @template {Element} T
   * @param {T} element
   * @param {Partial<T>} properties
   */
  function update(element, properties) {
    for (const [name, value] of Object.entries(properties)) {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    }
  }
  /** @param {string} selector @param {string} text */
  const write = (selector, text) => update(one(selector), { textContent: text });
  /** @param {(number | null)[]} numbers */
  const sum = (numbers) => numbers.reduce((/** @type {number} */ total, number) => total + (number ?? 0), 0);

  /** @type {Start} */
  const start = JSON.parse(one("#recorder").dataset.start ?? "");
  const recording = new Recording(start, render);
  const fouls = start.fouls && new Fouls(start.fouls, recording, (player) => confirm(say("foul-loses", start.players[player])));
  const steppers = all("#position input", HTMLInputElement);
  const counts = all("#count input", HTMLInputElement);
  const beats = all("#beats", HTMLDetailsElement)[0];

  /** The screen that the scorer has opened over the usual one. @type {"start" | "position" | null} */
  let opened = null;
  /** The tap being mended, and whether the next goes in before it. @type {{ at: number, inserts: boolean } | null} */
  let editing = null;
  let beat = 0;
  // The change after which the count was last asked for, so that going back does not ask again.
  let askedAt = -1;
  let wantsSummary = false;

  const setUp = () => start.setUps[Number(recording.tapLog.swapped)];
  /** @param {number} side */
  const nameOf = (side) => start.players[side ^ Number(recording.tapLog.swapped)];
  /** @param {string | null} end */
  const isResigned = (end) => end?.endsWith("resigned") ?? false;

  const hasOwnTaps = () => recording.counter > 0 && recording.savedTaps() < recording.tapLog.taps.length;

  function screenName() {
    const { tapLog } = recording;
    if (recording.isTaken()) return "taken";
    if (opened || !tapLog.start) return opened ?? "start";
    // A raced game has no board until its opening has been entered.
    if (tapLog.start === "raced" && tapLog.taps.length === 0 && !tapLog.end) return "position";
    if (tapLog.end) return wantsSummary || isResigned(tapLog.end) ? "ended" : "count";
    return "play";
  }

  function render() {
    const { tapLog, kept } = recording;
    const isCurrent = recording.isSaved();
    if (isCurrent && wantsSummary && !fouls?.unsent().length) {
      wantsSummary = false;
      location.assign(kept.summary ?? start.summary);
    }
    if (isCurrent && kept.screen.over && !tapLog.end && askedAt !== recording.counter && screenName() === "play") {
      finish("played-out");
      return;
    }
    const name = screenName();
    for (const id of ["start", "taken", "play", "position", "count", "ended"]) one(`#${id}`).hidden = id !== name;
    one("#more").hidden = name !== "play";
    one("#list").hidden = tapLog.taps.length === 0 || !(name === "play" || (name === "taken" && recording.counter > 0));
    for (const label of all("[data-name]", HTMLElement)) update(label, { textContent: nameOf(Number(label.dataset.name)) });
    for (const button of all("[data-resigns]", HTMLElement)) update(button, { textContent: say("resigned", nameOf(Number(button.dataset.resigns))) });
    for (const radio of all("[name=south]", HTMLInputElement)) radio.checked = Boolean(Number(radio.value)) === tapLog.swapped;
    for (const select of all("[data-direction]", HTMLSelectElement)) update(select, { value: tapLog.directions[Number(select.dataset.direction)] ?? "" });
    write("#taken strong", kept.holder);
    if (name === "taken") write("#theirs", say("theirs", kept.tape.taps.map(labelOf).join(" ")));
    one('[data-do="take-over-own"]').hidden = !hasOwnTaps();
    if (name === "count") write("#count > p", say(tapLog.end ?? ""));
    const resigner = isResigned(tapLog.end) ? say("resigned", nameOf(Number(tapLog.end === "north-resigned"))) : "";
    write("#ended p", wantsSummary ? say("summary-waits") : resigner);
    renderLimit();
    renderSaving();
    renderBoard();
    renderFouls(name);
    renderTaps();
  }

  /** @param {string} screen */
  function renderFouls(screen) {
    if (!fouls) return;
    one("#fouls").hidden = screen === "start" || screen === "taken";
    for (const player of [0, 1]) write(`#fouls [data-player="${player}"] b`, String(fouls.count(player)));
    const [unsent, refusal] = [fouls.unsent(), fouls.kept.refusals[0]?.[1]];
    const losing = unsent.find((foul) => foul.may_lose && !foul.is_taken_back);
    write("#fouls > p", refusal ?? (unsent.length > 0 ? say("fouls-unsent") : ""));
    if (unsent.length > 0 && recording.isSaved()) write("#saving", "");
    if (losing) {
      write("#status strong", say("fouls-lost", start.players[losing.player]));
      write("#status span", "");
    }
    one('[data-do="take-back-foul"]').hidden = !fouls.last();
  }

  /** The limit starts to run with the recording, or the desk may set one later. */
  function renderLimit() {
    const [limit, { deadline }] = [one("#limit"), recording.kept];
    if (deadline !== null) {
      limit.dataset.until = String(deadline);
      return;
    }
    delete limit.dataset.until;
    limit.classList.remove("up");
    limit.hidden = true;
  }

  function renderSaving() {
    const unsaved = recording.tapLog.taps.length - recording.savedTaps();
    const isStuck = recording.isOffline || recording.refusal !== null;
    let words = say(recording.isSaved() ? "saved" : "sending");
    if (isStuck && !recording.isSaved()) words = unsaved > 0 ? say("unsaved", unsaved) : say("unsaved-change");
    if (isStuck && !recording.isStored) words += ` ${say("unstored")}`;
    if (recording.counter === 0 || recording.isTaken()) words = recording.isOffline ? say("offline") : "";
    write("#saving", words);
    one("#saving").className = recording.isSaved() ? "good" : isStuck ? "bad" : "";
    // If the server has a new address, this page will never reach it again.
    const asText = (/** @type {Tap} */ tap) => (typeof tap === "number" ? labelOf(tap) : `${labelOf(tap)} (${tap.map((count) => count ?? "✕").join(" ")})`);
    one("#unsent").hidden = !recording.isOffline || unsaved <= 0;
    write("#unsent", say("unsent", recording.tapLog.taps.slice(recording.savedTaps()).map(asText).join(" ")));
    one("#refusal").hidden = recording.refusal === null;
    // Reloading would hide the taps, which wait here for the desk to undo its change.
    one("#refusal a").hidden = Boolean(recording.refusal);
    write("#refusal span", recording.refusal || say("signed-out"));
  }

  function renderBoard() {
    // With no tap in common, what the server last read is the board of a recording that was discarded.
    const isFresh = recording.kept.tape.taps.length > 0 && recording.savedTaps() === 0;
    const blank = { counts: setUp(), hidden: false, next: null, status: "", story: "", fault: null, over: false, beats: [] };
    const screen = isFresh ? blank : recording.kept.screen;
    const isCurrent = recording.isSaved();
    const isBehind = !isCurrent && (recording.isOffline || recording.refusal !== null);
    beats.hidden = screen.beats.length === 0;
    beat = Math.max(0, Math.min(beat, screen.beats.length - 1));
    write("#beats p", screen.beats[beat]?.words ?? "");
    const shown = beats.open && !beats.hidden ? screen.beats[beat].counts : screen.counts;
    for (const figure of all("[data-count]", HTMLElement)) {
      const at = Number(figure.dataset.count);
      const text = setUp()[at] === null ? "✕" : String(shown[at] ?? "?");
      figure.parentElement?.classList.toggle("empty-pit", shown[at] === 0);
      if (figure.parentElement instanceof HTMLButtonElement) figure.parentElement.disabled = setUp()[at] === null;
      figure.parentElement?.classList.toggle("changed", figure.textContent !== "" && figure.textContent !== text);
      update(figure, { textContent: text });
    }
    for (const part of all(".pad [data-side]", HTMLElement)) part.classList.toggle("to-move", !isBehind && screen.next === Number(part.dataset.side));
    one(".pad").classList.toggle("behind", isBehind);
    const isFaulty = screen.fault !== null && screen.fault < recording.savedTaps();
    one("#status").classList.toggle("fault", isFaulty);
    const { taps, directions } = recording.tapLog;
    const faulty = isFaulty ? taps[screen.fault ?? 0] : null;
    const side = typeof faulty === "number" ? one(`[data-hole="${faulty}"]`)?.parentElement?.dataset.side : undefined;
    const lacksDirection = side !== undefined && one("[data-direction]") && !directions[Number(side)];
    let words = [screen.status, screen.story + (screen.hidden ? ` ${say("hidden")}` : "")];
    if (isBehind) words = recording.isOffline ? [say("waiting"), say("last", taps.slice(-6).map(labelOf).join(" "))] : [say("refused"), ""];
    if (isFaulty) words = [screen.status, say(lacksDirection ? "direction" : "fault")];
    write("#status strong", words[0]);
    write("#status span", words[1]);
    one('[data-do="mend"]').hidden = !isFaulty;
    one('[data-do="played-out"]').hidden = isFaulty;
    write('[data-do="mend"]', say("mend", (screen.fault ?? 0) + 1));
  }

  /** @param {Tap} tap */
  const labelOf = (tap) => (typeof tap === "number" ? (one(`[data-hole="${tap}"] small`)?.textContent ?? "?") : say("position"));

  function renderTaps() {
    const { taps } = recording.tapLog;
    const [saved, fault] = [recording.savedTaps(), recording.kept.screen.fault];
    const list = one(".taps");
    while (list.children.length > taps.length) list.lastElementChild?.remove();
    taps.forEach((tap, index) => {
      const item = list.children[index] ?? list.appendChild(document.createElement("li"));
      const button = item.firstElementChild ?? item.appendChild(document.createElement("button"));
      const state = index >= saved ? "not-saved" : index === fault ? "illegal" : "";
      const [label, isPressed] = [`${index + 1}. ${labelOf(tap)} ${state && say(state)}`.trim(), String(editing?.at === index)];
      if (button.getAttribute("aria-label") === label && button.getAttribute("aria-pressed") === isPressed) return;
      update(button, { className: state, textContent: labelOf(tap) });
      button.setAttribute("data-tap", String(index));
      button.setAttribute("aria-label", label);
      button.setAttribute("aria-pressed", isPressed);
    });
    if (editing && editing.at >= taps.length) editing = null;
    one("#editing").hidden = editing === null;
    if (editing) write("#editing p", say(editing.inserts ? "inserting" : typeof taps[editing.at] === "number" ? "replace" : "reopen", editing.at + 1, labelOf(taps[editing.at])));
  }

  /** Adds a tap, or puts it where the scorer is mending. @param {Tap} tap */
  function add(tap) {
    const place = editing;
    editing = opened = null;
    // eslint-disable-next-line no-restricted-properties -- a phone without it is only silent
    navigator.vibrate?.(10);
    recording.change(({ taps }) => (place ? taps.splice(place.at, place.inserts ? 0 : 1, tap) : taps.push(tap)));
  }

  /** @param {(number | null)[]} from */
  function openPosition(from) {
    opened = "position";
    steppers.forEach((input, at) => {
      input.value = from[at] ? String(from[at]) : "";
      input.closest(".stepper")?.classList.toggle("burnt-pit", setUp()[at] === null);
    });
    const isOpening = (editing?.at ?? recording.tapLog.taps.length) === 0;
    write("#position > p", say(isOpening ? "raced" : "gap"));
    total();
  }

  const position = () => steppers.map((input, at) => (setUp()[at] === null ? null : Math.max(0, Math.trunc(Number(input.value)))));
  const counted = () => counts.map(({ value }) => (/^\s*\d{1,3}\s*$/.test(value) ? Number(value) : NaN));

  // Sixteen counts are too many to lose to a reload.
  const unfinished = `sungkahan-taps-${start.key}-position`;
  const halfEntered = () => recording.read(unfinished)?.counts ?? [];

  function total() {
    const [set, count] = [sum(position()), sum(counted())];
    if (set > 0) recording.write(unfinished, { counts: position(), at: Date.now() });
    write("#position output", say("total", set, start.total));
    one("#position output").className = set === start.total ? "good" : "bad";
    one("#position .primary").toggleAttribute("disabled", set !== start.total);
    write("#count output", Number.isNaN(count) ? "" : say(count < start.total ? "short" : "total", count, start.total));
    one("#count output").className = count === start.total ? "good" : "bad";
    one("#count .primary").toggleAttribute("disabled", !(count <= start.total));
  }

  /** @param {string} end */
  function finish(end) {
    editing = null;
    wantsSummary = isResigned(end);
    recording.change((tapLog) => (tapLog.end = end));
    total();
    one("#recorder").scrollIntoView();
  }

  /** @type {Record<string, (() => void) | undefined>} */
  const ACTIONS = {
    undo: () => {
      editing = null;
      const undone = recording.tapLog.taps[recording.tapLog.taps.length - 1];
      if (undone === undefined) opened = "start";
      else recording.change(({ taps }) => taps.pop());
      if (Array.isArray(undone) && screenName() === "position") openPosition(undone);
    },
    "take-back-foul": () => fouls?.takeBack(),
    flip: () => one(".pad").classList.toggle("flipped"),
    insert: () => (editing = editing && { ...editing, inserts: true }),
    delete: () => {
      const at = editing?.at;
      editing = null;
      if (at !== undefined) recording.change(({ taps }) => taps.splice(at, 1));
    },
    cancel: () => {
      editing = null;
      opened = recording.tapLog.taps.length === 0 && recording.tapLog.start === "raced" ? "start" : null;
    },
    mend: () => (editing = { at: recording.kept.screen.fault ?? 0, inserts: false }),
    discard: () => {
      const isFinishedPractice = !start.summon && recording.tapLog.end;
      if (!isFinishedPractice && !confirm(say("discard"))) return;
      editing = null;
      recording.write(unfinished, { counts: [], at: Date.now() });
      for (const input of [...steppers, ...counts]) input.value = "";
      recording.change((tapLog) => Object.assign(tapLog, { start: null, taps: [], directions: [null, null], end: null, count: null }));
    },
    restart: () => (opened = "start"),
    "set-position": () => openPosition(recording.kept.screen.counts),
    resume: () => {
      wantsSummary = false;
      askedAt = recording.counter + 1;
      recording.change((tapLog) => (tapLog.end = null));
    },
    summary: () => (wantsSummary = true),
    "take-over": () => (!hasOwnTaps() || confirm(say("drop-own"))) && recording.takeOver("theirs"),
    "take-over-own": () => recording.takeOver("own"),
    "beat-first": () => (beat = 0),
    "beat-back": () => (beat -= 1),
    "beat-next": () => (beat += 1),
    summon: async () => {
      // A network's login page answers 200 too, but does not lead back to the event.
      const isFromServer = (/** @type {Response} */ { ok, url }) => ok && url.startsWith(`${location.origin}/desk/events/`);
      const sent = await recording.post(start.summon, { wanted: "yes" }).then(isFromServer, () => false);
      write("#summoned", say(sent ? "summoned" : "summon-failed"));
    },
  };

  one("#recorder").addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (!button) return;
    const { hole, tap, by, start: opening, do: action } = button.dataset;
    const before = screenName();
    if (hole) {
      add(Number(hole));
    } else if (tap && before === "play") {
      const old = recording.tapLog.taps[Number(tap)];
      // A position is opened by a second tap, so that the first can lead to deleting it.
      if (typeof old !== "number" && editing?.at === Number(tap)) openPosition(old);
      editing = { at: Number(tap), inserts: false };
      one("#status").scrollIntoView({ block: "nearest" });
    } else if (by) {
      const input = button.parentElement?.querySelector("input");
      if (input) input.value = String(Math.max(0, Number(input.value) + Number(by)));
      total();
    } else if (opening) {
      opened = null;
      recording.change((tapLog) => (tapLog.start = opening));
      if (opening === "raced" && recording.tapLog.taps.length === 0) openPosition(halfEntered());
    } else if (action === "foul") {
      const fold = button.closest("details");
      fold?.removeAttribute("open");
      fouls?.add(Number(fold?.dataset.player), button.textContent ?? "");
    } else if (action) {
      (ACTIONS[action] ?? (() => finish(action)))();
    }
    render();
    if (screenName() !== before) window.scrollTo(0, 0);
  });

  one("#recorder").addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) {
      recording.change((tapLog) => (tapLog.directions[Number(target.dataset.direction)] = target.value || null));
    } else if (target instanceof HTMLInputElement && target.name === "south") {
      recording.change((tapLog) => (tapLog.swapped = target.value === "1"));
    }
  });
  one("#recorder").addEventListener("input", total);
  beats.addEventListener("toggle", render);

  // These forms are never sent, so the guard against sending twice has no business with them.
  one("#recorder").addEventListener("submit", (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.target === one("#position")) {
      add(position());
      window.scrollTo(0, 0);
    } else {
      wantsSummary = true;
      recording.change((tapLog) => (tapLog.count = counted()));
    }
  });

  counts.forEach((input, side) => (input.value = String(recording.tapLog.count?.[side] ?? "")));
  if (screenName() === "position") openPosition(halfEntered());
  total();
  render();
  recording.send();
  fouls?.send();
})();
