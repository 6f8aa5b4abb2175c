// A second tap does nothing. The first may have moved something else under the finger, on this page or the next.
"use strict";

(() => {
  const QUIET_MS = 700;
  const NEAR_PX = 32;
  const KEY = "sungkahan-tap";
  /** @type {{ x: number, y: number, at: number } | null} */
  let last = null;
  let isMouse = false;
  try {
    last = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    // With no storage, only this page is guarded.
  }

  /** @param {MouseEvent} event */
  const spotOf = (event) => ({ x: event.screenX, y: event.screenY, at: Date.now() - performance.now() + event.timeStamp });

  /** @param {MouseEvent} event */
  function isSecond(event) {
    const { x, y, at } = spotOf(event);
    // A mouse's double click is counted by the system, and the keyboard's "click" has no count.
    if (!last || event.detail < (isMouse ? 2 : 1)) return false;
    return Math.abs(at - last.at) < QUIET_MS && Math.hypot(x - last.x, y - last.y) < NEAR_PX;
  }

  /**
   * Whether a tap here changes what is on the screen. Pits and steppers are meant to be tapped again and again.
   * @param {EventTarget | null} target
   */
  function changesScreen(target) {
    const control = target instanceof Element ? target.closest("a[href], button") : null;
    if (control?.matches("[data-start], [data-do]")) return !control.matches("[data-do=undo], [data-do^=beat]");
    return control instanceof HTMLButtonElement ? control.type === "submit" && control.form !== null : control !== null;
  }

  addEventListener("pointerdown", ({ pointerType }) => (isMouse = pointerType === "mouse"), true);
  addEventListener(
    "click",
    (event) => {
      if (isSecond(event)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (event.detail > 0 && changesScreen(event.target)) {
        last = spotOf(event);
        try {
          sessionStorage.setItem(KEY, JSON.stringify(last));
        } catch {
          // As above.
        }
      }
    },
    true,
  );
})();
