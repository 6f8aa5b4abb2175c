// Guards forms on a poor network: against being sent twice, and against losing the page when there is none.
"use strict";

(() => {
  const PATIENCE_MS = 4000;
  let isReached = false;
  // Old browsers do not say which button sent a form. Enter in a field clicks one too.
  /** @type {HTMLButtonElement | null} */
  let pressed = null;
  document.addEventListener("click", ({ target }) => (pressed = target instanceof Element ? target.closest("button") : null));

  /**
   * A laptop with no network at all still reaches itself, so the browser's word is checked.
   * @param {HTMLFormElement} form
   * @param {HTMLElement | null} button
   */
  async function sendIfReached(form, button) {
    isReached = await fetch(location.href, { method: "HEAD", cache: "no-store" }).then(() => true, () => false);
    if (!isReached) alert(document.getElementById("offline")?.dataset.unsent);
    else if (button) button.click();
    else form.submit();
    isReached = false;
  }

  // A refused number is typed again, not added to.
  document.querySelectorAll("input[inputmode][aria-invalid]").forEach((field) => field instanceof HTMLInputElement && field.select());

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement)) return;
    if (form.hasAttribute("aria-busy")) {
      event.preventDefault();
    } else if (!navigator.onLine && !isReached && !event.defaultPrevented) {
      event.preventDefault();
      void sendIfReached(form, pressed?.form === form ? pressed : null);
    } else {
      form.setAttribute("aria-busy", "true");
      setTimeout(() => form.removeAttribute("aria-busy"), PATIENCE_MS);
    }
  });
})();
