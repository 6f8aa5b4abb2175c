// The practice board: copying a record, and sowing the moves that led to this page, which the server has already played.
"use strict";
/* global Board */

(() => {
  const [button, record] = [document.getElementById("copy"), document.getElementById("record")];
  if (!button || !(record instanceof HTMLTextAreaElement)) return;
  button.hidden = false;
  button.addEventListener("click", () => {
    record.select();
    // The newer clipboard interface is closed to a venue's plain HTTP.
    if (document.execCommand("copy")) button.textContent = button.dataset.done ?? "";
  });
})();

(() => {
  const TICK_MS = 200;
  // A long turn is sown faster, to be over in about this time.
  const MOST_MS = 7000;
  const practice = document.getElementById("practice");
  const svg = practice?.querySelector(".board svg");
  if (!practice || !(svg instanceof SVGSVGElement)) return;
  const ticks = /** @type {Transfer[][][]} */ (JSON.parse(practice.dataset.ticks ?? "[]")).flat();
  if (ticks.length === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;

  const after = Board.countsOf(svg);
  const before = [...after];
  for (const [, from, to, count] of ticks.flat()) {
    if (from !== null) before[from] = Number(before[from]) + count;
    if (to !== null) before[to] = Number(before[to]) - count;
  }
  const board = new Board(svg, JSON.parse(practice.dataset.plan ?? "[]"));
  const pace = Math.max(25, Math.min(TICK_MS, MOST_MS / ticks.length));
  let timer = 0;

  /** @param {number} played */
  const show = (played) => {
    clearTimeout(timer);
    const isOver = played > ticks.length;
    practice.classList.toggle("sowing", !isOver);
    if (isOver) {
      board.draw(after, [], []);
      return;
    }
    board.drawSowing(before, ticks.slice(0, played));
    timer = setTimeout(show, pace, played + 1);
  };
  practice.style.setProperty("--tick", `${pace}ms`);
  for (const skip of ["click", "keydown"]) addEventListener(skip, () => show(Infinity));
  show(0);
})();
