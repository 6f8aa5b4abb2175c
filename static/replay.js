// Plays a replay shell by shell, from the steps that the server worked out.
"use strict";
/* global Board */

(() => {
  const TICK_MS = 260;
  const REST_MS = 900;
  const player = document.getElementById("player");
  const svg = player?.querySelector(".board svg");
  const speed = document.getElementById("speed");
  if (!player || !(svg instanceof SVGSVGElement) || !(speed instanceof HTMLSelectElement)) return;

  const board = new Board(svg, JSON.parse(player.dataset.plan ?? "[]"));
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const chart = document.querySelector(".chart");
  const stills = [...document.querySelectorAll(".still")].filter((still) => still instanceof HTMLElement);
  const opening = stills[stills.length - 1];
  const frames = stills
    .sort((one, other) => Number(one.dataset.index) - Number(other.dataset.index))
    .map((still) => ({
      still,
      counts: Board.countsOf(still),
      ticks: /** @type {Transfer[][]} */ (JSON.parse(still.dataset.ticks ?? "[]")),
    }));
  const last = frames.length - 1;
  const lastCharted = last - Number(frames[last].still.querySelector(".fault") !== null);

  // The frame that is shown, and how many of its ticks have been played.
  let at = -1;
  let tick = 0;
  let timer = 0;
  let playing = false;

  const atRest = () => tick === frames[at].ticks.length;
  const pace = () => TICK_MS / Number(speed.value);

  const draw = () => {
    const { still, ticks } = frames[at];
    if (atRest()) board.draw(frames[at].counts, [], [...still.querySelectorAll(".ring")]);
    else board.drawSowing(frames[at - 1].counts, ticks.slice(0, tick));
  };

  /** Shows which frame this is: in the story, the turn list and the chart. */
  const point = () => {
    const { still } = frames[at];
    const story = still.querySelector(".story");
    if (story) player.querySelector(".story")?.replaceWith(story.cloneNode(true));
    svg.setAttribute("aria-label", still.querySelector(".board svg")?.getAttribute("aria-label") ?? "");
    document.querySelector(".turns [aria-current]")?.removeAttribute("aria-current");
    document.querySelector(`.turns [href="#${still.id}"]`)?.setAttribute("aria-current", "step");
    chart?.querySelector(".now")?.setAttribute("d", `M${(Math.min(at, lastCharted) * 1000) / lastCharted} 0V200`);
    const announcer = document.getElementById("announcer");
    if (announcer && !playing) announcer.textContent = [...(story?.querySelectorAll("h2, p, blockquote") ?? [])].map((part) => part.textContent).join(". ");
  };

  /**
   * @param {number} frame
   * @param {number} [played] How many of its ticks; all, if left out.
   */
  const show = (frame, played = frames[frame].ticks.length) => {
    const [moved, isFirst] = [frame !== at, at < 0];
    [at, tick] = [frame, played];
    if (moved) point();
    // Browsers limit how often the address may change.
    if (moved && !isFirst && !playing) history.replaceState(null, "", `#${frames[at].still.id}`);
    draw();
  };

  /** @param {boolean} on */
  const setPlaying = (on) => {
    clearTimeout(timer);
    if (playing && !on) history.replaceState(null, "", `#${frames[at].still.id}`);
    playing = on;
    player.classList.toggle("playing", on);
  };

  /**
   * Sows on until this many of the frame's ticks are played. With reduced motion it jumps there.
   * @param {number} until
   */
  const sow = (until) => {
    player.style.setProperty("--tick", `${pace()}ms`);
    show(at, calm.matches ? until : Math.min(tick + 1, until));
    if (tick < until) timer = setTimeout(sow, pace(), until);
    else if (playing && at === last) setPlaying(false);
    else if (playing) timer = setTimeout(nextMove, (calm.matches ? 2 * REST_MS : REST_MS) / Number(speed.value));
  };

  /** Makes sure that there is something left to sow, unless the record is at its end. */
  const begin = () => {
    if (atRest() && at < last) show(at + 1, 0);
  };

  const nextMove = () => {
    begin();
    sow(frames[at].ticks.length);
  };

  /** A lap ends just before a lift, with its last shell still lying where it fell. */
  const lapEnds = () => {
    const { ticks } = frames[at];
    const lifts = ticks.flatMap((transfers, index) => (index > 0 && transfers.some(([, , to]) => to === null) ? [index] : []));
    return [...lifts, ticks.length];
  };

  // Where the sowing that a button began will stop. Pressing on skips there first.
  let goal = 0;
  /** @param {() => number} choose */
  const step = (choose) => {
    if (goal > tick) show(at, goal);
    begin();
    sow((goal = choose()));
  };

  /** @type {Record<string, (() => void) | undefined>} */
  const ACTIONS = {
    first: () => show(0),
    last: () => show(last),
    back: () => show(Math.max(at - 1, 0)),
    next: () => step(() => frames[at].ticks.length),
    lap: () => step(() => lapEnds().find((end) => end > tick) ?? tick),
    "lap-back": () => {
      const earlier = lapEnds().filter((end) => end < tick);
      if (earlier.length > 0) show(at, earlier[earlier.length - 1]);
      else show(Math.max(at - 1, 0));
    },
  };

  /** @param {string} name */
  const act = (name) => {
    const starts = name === "play" && !playing && !(goal > tick);
    setPlaying(starts);
    if (name !== "next" && name !== "lap") goal = 0;
    if (starts && at === last && atRest()) show(0);
    if (starts) nextMove();
    else ACTIONS[name]?.();
  };

  /** @param {number} frame */
  const jump = (frame) => {
    act("stop");
    show(frame);
  };

  /** @param {string} fragment */
  const frameOf = (fragment) => {
    const named = document.getElementById(fragment.slice(1));
    const found = frames.findIndex(({ still }) => still.contains(named));
    // A move after the fault has no board of its own.
    return found < 0 && /^#m\d+$/.test(fragment) ? last : found;
  };

  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element) || event.ctrlKey || event.metaKey) return;
    const action = event.target.closest("[data-action]")?.getAttribute("data-action");
    const link = event.target.closest(".replay a[href]");
    if (action) {
      act(action);
    } else if (link instanceof HTMLAnchorElement) {
      event.preventDefault();
      jump(frameOf(link.hash));
      history.replaceState(null, "", link.hash);
      svg.scrollIntoView({ block: "nearest" });
    } else if (chart?.contains(event.target)) {
      const { left, width } = chart.getBoundingClientRect();
      jump(Math.max(0, Math.min(lastCharted, Math.round(((event.clientX - left) / width) * lastCharted))));
    }
  });

  /** @param {number} by */
  const changeSpeed = (by) => {
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
  };

  document.addEventListener("keydown", (event) => {
    const { key, shiftKey, target } = event;
    const isIn = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector) !== null;
    if (event.altKey || event.ctrlKey || event.metaKey || isIn("form, select")) return;
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      ArrowLeft: () => act(shiftKey ? "lap-back" : "back"),
      ArrowRight: () => act(shiftKey ? "lap" : "next"),
      Home: () => act("first"),
      End: () => act("last"),
      " ": isIn("button, input, summary") ? undefined : () => act("play"),
      f: () => document.getElementById("flip")?.click(),
      "+": () => changeSpeed(1),
      "=": () => changeSpeed(1),
      "-": () => changeSpeed(-1),
    };
    const pressed = keys[key] ?? keys[key.toLowerCase()];
    if (pressed) event.preventDefault();
    pressed?.();
  });

  window.addEventListener("hashchange", () => {
    if (frameOf(location.hash) >= 0) jump(frameOf(location.hash));
  });

  const asked = frameOf(location.hash);
  show(asked >= 0 ? asked : Number(opening.dataset.index));
  opening.parentElement?.setAttribute("hidden", "");
  document.querySelector(".keys")?.removeAttribute("hidden");
  player.hidden = false;
})();
