// Remembers a visitor's language, and offers their browser's. The server cannot, since a page is the same for all.
"use strict";

(() => {
  const KEY = "sungkahan-language";
  const page = document.documentElement;
  page.classList.add("scripted");
  let chosen = null;
  try {
    chosen = localStorage.getItem(KEY);
  } catch {
    // Some browsers keep nothing for a site.
  }

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[hreflang]") : null;
    if (link instanceof HTMLAnchorElement) localStorage.setItem(KEY, link.hreflang);
  });

  // Posters and shared links have the address with no language in it.
  if (page.lang !== "en") return;
  const others = [...document.querySelectorAll("link[rel=alternate]")].filter((link) => link instanceof HTMLLinkElement);
  const own = others.find((link) => link.hreflang === chosen && chosen !== "en");
  if (own) location.replace(own.href + location.search + location.hash);
  const codes = navigator.languages.map((tag) => tag.split("-")[0].replace(/^tl$/, "fil"));
  if (!chosen) page.dataset.offer = codes.find((code) => others.some((link) => link.hreflang === code)) ?? "";
})();
