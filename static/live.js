// Keeps a page current. It polls, because a few open event streams stall a browser on HTTP/1.1.
"use strict";

(() => {
  const INTERVAL_MS = 1500;
  const TIMEOUT_MS = 8000;
  const main = document.querySelector("main");
  const offline = document.getElementById("offline");
  if (!main) return;

  let shown = main.innerHTML;
  let etag = "";

  /**
   * Swaps in new content, keeping what the reader has scrolled, ticked, opened and focused.
   * @param {HTMLElement} main
   * @param {HTMLElement} fresh
   */
  function swap(main, fresh) {
    const focusable = "a, button, input, select, summary";
    const focused = document.activeElement;
    const focusedMarkup = focused && main.contains(focused) ? focused.cloneNode(false) : null;
    const before = [...main.querySelectorAll("[id]")].map((old) => ({ old, left: old.scrollLeft }));
    main.replaceChildren(...fresh.childNodes);
    for (const { old, left } of before) {
      const now = document.getElementById(old.id);
      if (now instanceof HTMLInputElement && old instanceof HTMLInputElement) now.checked = old.checked;
      if (now instanceof HTMLSelectElement && old instanceof HTMLSelectElement) {
        if ([...now.options].some(({ value }) => value === old.value)) now.value = old.value;
      }
      if (now instanceof HTMLDetailsElement && old instanceof HTMLDetailsElement) now.open = old.open;
      if (now && left) now.scrollLeft = left;
    }
    const twin = [...main.querySelectorAll(focusable)].find((it) => it.cloneNode(false).isEqualNode(focusedMarkup));
    if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
    document.dispatchEvent(new Event("refreshed"));
  }

  /** @param {HTMLElement} main */
  async function refresh(main) {
    const abort = new AbortController();
    setTimeout(() => abort.abort(), TIMEOUT_MS);
    const headers = new Headers(etag ? { "If-None-Match": etag } : {});
    const reply = await fetch(location.href, { headers, cache: "no-store", signal: abort.signal });
    if (reply.status >= 500) throw new Error(reply.statusText);
    if (reply.status === 304) return;
    if (reply.redirected) {
      location.reload();
      return;
    }
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    etag = reply.headers.get("ETag") ?? "";
    const fresh = page.querySelector("main");
    if (fresh && fresh.innerHTML !== shown) {
      shown = fresh.innerHTML;
      swap(main, fresh);
    }
  }

  /** @param {HTMLElement} main */
  async function poll(main) {
    if (!document.hidden) {
      const reached = await refresh(main).then(() => true, () => false);
      if (offline) offline.hidden = reached;
    }
    setTimeout(poll, INTERVAL_MS, main);
  }

  setTimeout(poll, INTERVAL_MS, main);
})();
