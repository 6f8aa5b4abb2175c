// Counts down by the server's clock, since a cheap phone's own is often wrong.
"use strict";

(() => {
  const served = Number(document.querySelector('meta[name="now"]')?.getAttribute("content"));
  const ahead = served - Date.now();

  function tick() {
    for (const countdown of document.querySelectorAll("[data-until]")) {
      const left = Math.max(0, Math.ceil((Number(countdown.getAttribute("data-until")) - Date.now() - ahead) / 1000));
      const figure = countdown.querySelector("strong");
      if (figure) figure.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      countdown.classList.toggle("up", left === 0);
      countdown.removeAttribute("hidden");
    }
  }

  // Only once the page has been read as it came, or a live page would think that it had changed.
  window.addEventListener("load", tick);
  document.addEventListener("refreshed", tick);
  setInterval(tick, 1000);
})();
