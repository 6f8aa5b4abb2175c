// Offers the page in the browser's language. The server cannot, since the page is the same for all.
"use strict";

(() => {
  const codes = navigator.languages.map((tag) => tag.split("-")[0].replace(/^tl$/, "fil"));
  const offered = [...document.querySelectorAll(".offer")].map((offer) => offer.getAttribute("lang"));
  const wanted = codes.find((code) => code === document.documentElement.lang || offered.includes(code));
  // One who has chosen a language is not asked again.
  if (wanted && document.documentElement.lang === "en") document.documentElement.dataset.offer = wanted;
})();
