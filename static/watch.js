// Shows a game that is being recorded inside its match's page. Taps have a page of their own, so
// that they do not outdate the rest of the event.
"use strict";

(() => {
  const INTERVAL_MS = 1000;
  const TIMEOUT_MS = 8000;
  /** @type {Element | null} */
  let latest = null;

  const show = () => {
    const [fresh, watching] = [latest?.cloneNode(true).childNodes, document.getElementById("watching")];
    if (!fresh || !watching) return;
    watching.textContent = "";
    watching.append(...fresh);
  };

  async function poll() {
    const from = document.getElementById("watching")?.dataset.from;
    if (!from) latest = null;
    if (!from || document.hidden) return;
    const abort = new AbortController();
    setTimeout(() => abort.abort(), TIMEOUT_MS);
    const reply = await fetch(from, { cache: "no-cache", signal: abort.signal });
    const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").getElementById("watching");
    if (fresh && !fresh.isEqualNode(latest)) {
      latest = fresh;
      show();
      document.dispatchEvent(new Event("watched"));
    }
  }

  // The page itself says when the connection is lost.
  const again = () => poll().catch(() => {}).then(() => setTimeout(again, INTERVAL_MS));
  document.addEventListener("refreshed", show);
  again();
})();
