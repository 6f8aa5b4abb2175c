// A browser's own Print is hard to find on a phone. The buttons stay hidden until this has run.
"use strict";

document.documentElement.classList.add("prints");
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-print]")) window.print();
});
