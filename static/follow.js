// Marks one entrant's way through a draw. The choice is in the address, so it can be passed on.
"use strict";

(() => {
  const choice = document.getElementById("follow");
  if (!(choice instanceof HTMLSelectElement)) return;
  document.documentElement.classList.add("scripted");
  let followed = "";

  const seats = () => [...document.querySelectorAll("[data-entrant]")];
  const isTheirs = (/** @type {Element} */ seat) => seat.getAttribute("data-entrant") === followed;

  function mark() {
    for (const seat of seats()) seat.classList.toggle("followed", isTheirs(seat));
    for (const link of document.querySelectorAll(".parts a, .languages a")) {
      if (link instanceof HTMLAnchorElement) link.hash = followed && `follow-${followed}`;
    }
  }

  const follow = () => {
    const asked = location.hash.match(/^#follow-(\d*)$/);
    if (!asked) return;
    followed = asked[1];
    choice.value = seats().some(isTheirs) ? followed : "";
    mark();
    seats().filter(isTheirs).pop()?.scrollIntoView({ block: "center", inline: "center" });
  };

  choice.addEventListener("change", () => location.replace(`#follow-${choice.value}`));
  window.addEventListener("hashchange", follow);
  document.addEventListener("refreshed", mark);
  follow();
})();
