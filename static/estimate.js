// Keeps what follows from a form, such as a format's time or a child's public name, in step with it,
// by asking the server as its button does.
"use strict";

(() => {
  const button = document.querySelector("button.button[name=estimate]");
  if (!(button instanceof HTMLButtonElement) || !button.form) return;
  const form = button.form;
  let latest = 0;
  let timer = 0;

  async function refresh() {
    const request = latest;
    const body = new URLSearchParams({ estimate: "yes" });
    new FormData(form).forEach((value, name) => body.set(name, String(value)));
    const reply = await fetch(form.action, { method: "POST", body });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (request !== latest) return;
    for (const shown of form.querySelectorAll("[data-estimate]")) {
      const fresh = page.getElementById(shown.id);
      const focused = shown.contains(document.activeElement) ? document.activeElement?.id : undefined;
      if (!fresh || fresh.innerHTML === shown.innerHTML) continue;
      shown.textContent = "";
      shown.append(...fresh.childNodes);
      if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    }
  }

  button.hidden = true;
  form.addEventListener("input", () => {
    // An answer that is on its way would undo what has been typed since.
    latest++;
    clearTimeout(timer);
    timer = setTimeout(() => refresh().catch(() => (button.hidden = false)), 250);
  });
})();
