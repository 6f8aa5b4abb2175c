// Shows how far the restoring of a backup has got.
"use strict";

document.addEventListener("submit", (event) => {
  const form = event.target;
  const bar = document.querySelector("progress");
  const words = document.getElementById("restoring");
  if (!(form instanceof HTMLFormElement) || !bar || !words || !form.contains(bar)) return;
  event.preventDefault();
  const button = form.querySelector("button");

  /**
   * @param {string} step
   * @param {boolean} isBusy
   */
  const show = (step, isBusy) => {
    words.textContent = words.dataset[step] ?? "";
    bar.hidden = !isBusy;
    if (button) button.disabled = isBusy;
  };
  const request = new XMLHttpRequest();
  request.upload.onprogress = ({ loaded, total }) => (bar.value = loaded / total);
  request.upload.onload = () => {
    bar.removeAttribute("value");
    show("checking", true);
  };
  request.onerror = () => show("lost", false);
  request.onload = () => {
    // The reply holds a notice that is given only once, so it is shown and not fetched again.
    if (request.responseURL !== form.action) history.replaceState(null, "", request.responseURL);
    document.title = request.response.title;
    document.body.replaceWith(request.response.body);
  };
  request.open("POST", form.action);
  request.responseType = "document";
  bar.value = 0;
  show("sending", true);
  request.send(new FormData(form));
});
