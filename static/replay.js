// Adds keys to a replay, marks the current move, and keeps stepping out of the browser's history.
"use strict";

(() => {
  /** @type {Record<string, string | undefined>} */
  const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last" };

  const current = () => document.querySelector(".still:target") ?? document.querySelector(".still:last-child");

  function markCurrent() {
    const still = current();
    for (const link of document.querySelectorAll(".turns a")) {
      if (link.getAttribute("href") === `#${still?.id}`) link.setAttribute("aria-current", "step");
      else link.removeAttribute("aria-current");
    }
    const announcer = document.getElementById("announcer");
    if (announcer) announcer.textContent = still?.querySelector(".story")?.textContent ?? "";
  }

  /** @param {HTMLAnchorElement} link */
  function follow(link) {
    const { scrollX, scrollY } = window;
    location.replace(link.hash);
    markCurrent();
    // The pressed button is now hidden, so its twin in the new still takes the focus.
    const twin = link.dataset.step ? current()?.querySelector(`a[data-step="${link.dataset.step}"]`) : link;
    if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
    if (link.dataset.step) window.scrollTo(scrollX, scrollY);
  }

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest(".replay a[href]");
    if (link instanceof HTMLAnchorElement && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      follow(link);
    }
  });

  document.addEventListener("keydown", (event) => {
    const link = current()?.querySelector(`a[data-step="${KEYS[event.key]}"]`);
    if (link instanceof HTMLAnchorElement && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      follow(link);
    }
  });

  window.addEventListener("hashchange", markCurrent);
  window.addEventListener("load", markCurrent);
})();
