// Keeps a page current. It polls, because a few open event streams stall a browser on HTTP/1.1.
"use strict";

(() => {
  const INTERVAL_MS = 1000;
  const TIMEOUT_MS = 6000;
  const main = document.querySelector("main");
  const offline = document.getElementById("offline");
  if (!main) return;

  let shown = main.innerHTML;
  let etag = "";

  /**
   * Makes `old` like `fresh` by changing only what differs, so that whatever the reader has scrolled,
   * typed, opened or focused stays, and a screen reader keeps its place.
   * @param {Element} old
   * @param {Element} fresh
   */
  function patch(old, fresh) {
    for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
      const value = fresh.getAttribute(name);
      if (name === "open" || value === old.getAttribute(name)) continue;
      if (value === null) old.removeAttribute(name);
      else old.setAttribute(name, value);
    }
    /** @type {Map<string, ChildNode[]>} */
    const spare = new Map();
    for (const child of [...old.childNodes].reverse()) {
      if (!spare.get(keyOf(child))?.push(child)) spare.set(keyOf(child), [child]);
    }
    const wanted = [...fresh.childNodes].map((child) => {
      const kept = spare.get(keyOf(child))?.pop();
      if (kept instanceof Element && child instanceof Element) {
        if (!kept.isEqualNode(child)) patch(kept, child);
      } else if (kept && kept.nodeValue !== child.nodeValue) kept.nodeValue = child.nodeValue;
      return kept ?? child;
    });
    for (const unwanted of [...spare.values()].flat()) unwanted.remove();
    let next = old.firstChild;
    for (const child of wanted) {
      if (child === next) next = child.nextSibling;
      else old.insertBefore(child, next);
    }
  }

  /**
   * What makes two nodes the same one. A form for another match must not inherit a finger or a focus.
   * @param {Node} node
   */
  function keyOf(node) {
    if (!(node instanceof Element)) return node.nodeName;
    const own = node.id || (node.getAttribute("action") ?? node.getAttribute("value") ?? node.classList[0]);
    return `${node.nodeName} ${own}`;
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
      const focused = document.activeElement;
      patch(main, fresh);
      // A row that moves in the standings is taken out and put back.
      if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
      document.dispatchEvent(new Event("refreshed"));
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
