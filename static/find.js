// Narrows a list of entrants as a name is typed. It needs no server, so a static site has it too.
"use strict";

(() => {
  const sought = document.getElementById("sought");
  if (!(sought instanceof HTMLInputElement)) return;
  document.documentElement.classList.add("scripted");

  const narrow = () => {
    const plain = sought.value.normalize("NFKD").replace(/[\p{M}'’‘]/gu, "").toLowerCase();
    const typed = plain.split(/[^\p{L}\p{N}]+/u).filter(Boolean);
    let found = 0;
    for (const row of document.querySelectorAll("[data-words]")) {
      const words = row.getAttribute("data-words")?.split(" ") ?? [];
      const starts = (/** @type {string} */ word) => words.some((_, at) => words.slice(at, at + 3).join("").startsWith(word));
      // A child is listed as "Maria S.", and a parent types "Maria Santos".
      const extendsInitial = (/** @type {string} */ word) => typed.length > 1 && /\D/.test(word) && words.includes(word[0]);
      const fits = typed.every((word) => starts(word) || extendsInitial(word));
      row.toggleAttribute("hidden", !fits);
      found += Number(fits);
    }
    document.getElementById("nobody")?.toggleAttribute("hidden", found > 0);
  };

  sought.addEventListener("input", narrow);
  document.addEventListener("refreshed", narrow);
  window.addEventListener("pageshow", narrow);
})();
