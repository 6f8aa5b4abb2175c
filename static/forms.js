// On a slow network people tap twice. The second tap waits until the first has had its chance.
"use strict";

(() => {
  const PATIENCE_MS = 4000;

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement)) return;
    if (form.hasAttribute("aria-busy")) {
      event.preventDefault();
      return;
    }
    form.setAttribute("aria-busy", "true");
    setTimeout(() => form.removeAttribute("aria-busy"), PATIENCE_MS);
  });
})();
