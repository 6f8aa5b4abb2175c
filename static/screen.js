// Runs the big screen unattended: each slide in turn, and a long list a screenful at a time.
"use strict";

(() => {
  const SLIDE_MS = 9000;
  const LONG_MS = 25000;
  const CODE_MS = 60000;
  // Those who wait for their table must not have to sit through every division.
  const CALLS_EVERY = 4;
  const SMALLEST = 0.55;
  document.documentElement.classList.add("scripted");

  const slides = () => [...document.querySelectorAll(".slide")].filter((slide) => slide instanceof HTMLElement);
  // The slide that the round of them has reached, and its first row that is shown.
  let place = { id: "", index: 0, row: 0 };
  /** @type {typeof place | null} */
  let interrupted = null;
  let [nextRow, sinceCalls, timer, paused] = [0, 0, 0, false];

  /** Shows as many rows as fit. What has no rows, or too tall a one, is shrunk until it does. */
  function draw() {
    const all = slides();
    const slide = all.find(({ id }) => id === place.id) ?? all[place.index % all.length];
    if (!slide) return;
    place = { id: slide.id, index: all.indexOf(slide), row: slide.id === place.id ? place.row : 0 };
    for (const each of all) each.hidden = each !== slide;
    const rows = [...(slide.querySelector("[data-rows]")?.children ?? [])];
    if (place.row >= rows.length) place.row = 0;
    rows.forEach((row, at) => row.toggleAttribute("hidden", at < place.row));
    slide.style.removeProperty("font-size");
    const bottom = slide.getBoundingClientRect().bottom - parseFloat(getComputedStyle(slide).paddingBottom) / 2;
    const cut = rows.findIndex((row, at) => at > place.row && row.getBoundingClientRect().bottom > bottom);
    nextRow = Math.max(cut, 0);
    if (cut > 0) rows.slice(cut).forEach((row) => row.setAttribute("hidden", ""));
    for (let size = 0.95; size >= SMALLEST && slide.scrollHeight > slide.clientHeight; size -= 0.05) {
      slide.style.fontSize = `${size}em`;
    }
    document.getElementById("pause")?.setAttribute("aria-pressed", String(paused));
  }

  /** @param {number} by */
  function step(by) {
    const all = slides();
    if (by > 0 && nextRow > 0) place.row = nextRow;
    else if (by < 0 && place.row > 0) place.row = 0;
    else if (by !== 0 && all.length > 0) {
      const index = ((interrupted ?? place).index + by + all.length) % all.length;
      [place, interrupted] = [{ id: all[index].id, index, row: 0 }, null];
      sinceCalls = place.id === "calls" ? 0 : sinceCalls + 1;
      if (by > 0 && sinceCalls > CALLS_EVERY && document.getElementById("calls")) {
        [place, interrupted, sinceCalls] = [{ id: "calls", index: 0, row: 0 }, { ...place, index: index - 1 }, 0];
      }
    }
    draw();
    clearTimeout(timer);
    const stays = document.getElementById(place.id)?.hasAttribute("data-long") ? LONG_MS : SLIDE_MS;
    if (!paused) timer = setTimeout(step, stays, 1);
  }

  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.id === "fill") {
      // eslint-disable-next-line no-restricted-properties -- the browser's own menu has this too
      void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.());
    } else if (button) {
      paused = paused !== (button.id === "pause");
      step(Number(button.dataset.step ?? 0));
    }
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowRight" || key === "ArrowLeft") step(key === "ArrowRight" ? 1 : -1);
  });
  for (const change of ["refreshed", "watched"]) document.addEventListener(change, draw);
  window.addEventListener("resize", draw);

  // The laptop's address can change in mid-event.
  setInterval(() => {
    const [code, fresh] = [document.getElementById("code"), new Image()];
    if (!(code instanceof HTMLImageElement)) return;
    fresh.onload = () => (code.src = fresh.src);
    fresh.src = `${code.src.split("?")[0]}?${Date.now()}`;
  }, CODE_MS);

  // Only a secure page may keep the display awake, which the laptop's own address is.
  // eslint-disable-next-line no-restricted-properties -- without it the display has to be set not to sleep
  const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
  step(0);
})();
