// Searches as you type, and sends a tap without leaving the page. The server does the matching.
"use strict";

(() => {
  const PAUSE_MS = 120;
  const search = document.querySelector("form[data-search]");
  const offline = document.getElementById("offline");
  if (!(search instanceof HTMLFormElement)) return;

  let latest = 0;
  let timer = 0;

  /** @param {FormData} fields */
  const encoded = (fields) => new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
  const address = () => `${search.action}?${encoded(new FormData(search))}`;

  /**
   * Shows what a request answers, unless a later one has been made meanwhile.
   * @param {string} url
   * @param {RequestInit} [options]
   */
  async function show(url, options) {
    const own = ++latest;
    const reply = await fetch(url, options).catch(() => null);
    if (offline) offline.hidden = reply !== null;
    if (!reply) return;
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (own !== latest) return;
    // Signed out, or refused: the page itself says so.
    if (!page.querySelector("[data-found]")) return location.assign(address());
    const focused = document.activeElement?.id;
    for (const fresh of page.querySelectorAll("[data-found]")) {
      const old = document.getElementById(fresh.id);
      if (options && old?.querySelector("details[open]")) fresh.querySelector("details")?.setAttribute("open", "");
      if (old) old.textContent = "";
      old?.append(...fresh.childNodes);
    }
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  search.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      history.replaceState(null, "", address());
      show(address());
    }, PAUSE_MS);
  });

  // Before the guard against sending twice, since tapping down a list is quick and repeats nothing.
  document.addEventListener(
    "submit",
    (event) => {
      // eslint-disable-next-line no-restricted-properties -- without it the form is sent as a plain one
      const { target: form, submitter: button } = event;
      if (!(form instanceof HTMLFormElement && "tap" in form.dataset && button instanceof HTMLButtonElement)) return;
      event.preventDefault();
      event.stopPropagation();
      const body = encoded(new FormData(form));
      body.set(button.name, button.value);
      show(form.action, { method: "POST", body });
    },
    true,
  );
})();
