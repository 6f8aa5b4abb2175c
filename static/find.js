// Narrows a list of entrants as a name is typed. It needs no server, so a static site has it too.
"use strict";

(() => {
  const sought = document.getElementById("sought");
  if (!(sought instanceof HTMLInputElement)) return;

  /**
   * @param {string[]} typed
   * @param {Element} row
   */
  function isSought(typed, row) {
    const words = row.getAttribute("data-words")?.split(" ") ?? [];
    const starts = (/** @type {string} */ word) => words.some((_, at) => words.slice(at, at + 3).join("").startsWith(word));
    if (typed.every(starts)) return true;
    // "Santos, Maria Luz" finds "Maria Luz S.". The page has no surname, so any with that initial would.
    const isTyped = (/** @type {string} */ part) => typed.some((word) => (part.length === 1 ? word[0] === part : maria(word) === maria(part)));
    const children = row.getAttribute("data-children")?.split(",") ?? [];
    return typed.length > 1 && children.some((child) => child.split(" ").every(isTyped));
  }

  /** @param {string} word */
  const maria = (word) => (word === "ma" ? "maria" : word);

  const narrow = () => {
    const plain = sought.value.normalize("NFKD").replace(/[\p{M}'’‘]/gu, "").toLowerCase();
    const typed = plain.split(/[^\p{L}\p{N}]+/u).filter(Boolean);
    let found = 0;
    for (const row of document.querySelectorAll("[data-words]")) {
      const fits = isSought(typed, row);
      row.toggleAttribute("hidden", !fits);
      found += Number(fits);
    }
    document.getElementById("nobody")?.toggleAttribute("hidden", found > 0);
  };

  if (!sought.value) sought.value = new URLSearchParams(location.search).get("name") ?? "";
  sought.addEventListener("input", narrow);
  document.addEventListener("refreshed", narrow);
  window.addEventListener("pageshow", narrow);
})();
