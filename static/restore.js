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
   * @param {string} text
   * @param {boolean} isBusy
   */
  const show = (text, isBusy) => {
    words.textContent = text;
    bar.hidden = !isBusy;
    if (button) button.disabled = isBusy;
  };
  const request = new XMLHttpRequest();
  request.upload.onprogress = ({ loaded, total }) => (bar.value = loaded / total);
  request.upload.onload = () => {
    bar.removeAttribute("value");
    show("Checking every event in it, and restoring. Keep this page open.", true);
  };
  request.onerror = () => show("The connection was lost. Check that Sungkahan is running, and try again.", false);
  request.onload = () => {
    // The reply holds a notice that is given only once, so it is shown and not fetched again.
    if (request.responseURL !== form.action) history.replaceState(null, "", request.responseURL);
    document.title = request.response.title;
    document.body.replaceWith(request.response.body);
  };
  request.open("POST", form.action);
  request.responseType = "document";
  bar.value = 0;
  show("Sending the file.", true);
  request.send(new FormData(form));
});
