// These time their taps, so no other test runs beside them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { apiOf, inspect, PAIRING, PHONE, press, quickBracket, see, start } from "../harness.js";

const TOUCH = { viewport: PHONE, hasTouch: true };
const players = (count) => Array.from({ length: count }, (_, at) => `Player ${at + 1}`);

/** Two taps at one spot, whatever is there by the second. */
async function tapTwice(page, target, gap) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const touch = await page.context().newCDPSession(page);
  const first = Date.now();
  for (const delay of [0, gap]) {
    await page.waitForTimeout(Math.max(0, first + delay - Date.now()));
    // Each carries its own time, so that a busy machine does not widen the gap.
    const timestamp = (first + delay) / 1000;
    const send = (type, touchPoints) => touch.send("Input.dispatchTouchEvent", { type, timestamp, touchPoints }).catch(() => {});
    // Chromium never answers for a touch that lands just as its page is replaced.
    await Promise.race([send("touchStart", [{ x: x + width / 2, y: y + height / 2 }]), pause(3000)]);
    await Promise.race([send("touchEnd", []), pause(3000)]);
  }
  await page.waitForTimeout(900);
}

test("a second tap on a winner enters no other result", async (t) => {
  const { link, open, folder } = await start(t, "serve");
  const phone = await open(TOUCH);
  await quickBracket(phone, link, players(32));
  const api = apiOf(link, folder);
  for (const [turn, gap] of [100, 250, 400, 600, 250, 400, 500, 600].entries()) {
    await tapTwice(phone, phone.locator(".match button[name=winner]").nth(turn + 2), gap);
    await phone.locator("form.toast").waitFor();
    const decided = (await api("/divisions/1/matches")).filter((one) => one.winner);
    assert.equal(decided.length, turn + 1, `after ${gap} ms`);
  }
});

test("a second tap at check-in checks nobody out and nobody else in, and a later one does", async (t) => {
  const { link, open } = await start(t, "serve");
  const phone = await open(TOUCH);
  await quickBracket(phone, link, players(8));
  for (const [turn, query] of ["", "", "?absent=yes", "?absent=yes"].entries()) {
    await phone.goto(`/desk/events/1/check-in${query}`);
    await tapTwice(phone, phone.getByRole("button", { name: /Player/, pressed: false }).first(), turn % 2 ? 550 : 250);
    await see(phone, `${turn + 1} of 8 here`);
  }
  await phone.goto("/desk/events/1/check-in");
  for (const count of [3, 4]) {
    await phone.getByRole("button", { name: /Player 1/ }).tap();
    await see(phone, `${count} of 8 here`);
    await phone.waitForTimeout(800);
  }
});

test("Enter in the draw's fields shows the preview, and in the paper's saves a result that can be undone", async (t) => {
  const { link, open } = await start(t, "serve");
  const desk = await open();
  await quickBracket(desk, link, players(4));
  await desk.goto("/desk/divisions/1/draw");
  await press(desk, "Take the pairings back");
  await desk.getByText("Adjust the pairings").click();
  await desk.getByLabel("Number for the lots").fill("7");
  await Promise.all([desk.waitForEvent("load"), desk.keyboard.press("Enter")]);
  await see(desk, "a preview");
  await press(desk, PAIRING);

  await desk.goto("/desk/events/1/paper-results");
  await desk.locator("#number:focus").waitFor();
  await desk.keyboard.type("9\n");
  await see(desk, "has no match 9");
  await desk.locator("#number:focus").waitFor();
  await desk.keyboard.type("1\n");
  await desk.locator("#score:focus").waitFor();
  await desk.keyboard.type("w\n");
  await see(desk, "Match 1");
  await desk.getByRole("button", { name: "Undo" }).waitFor();
  await inspect(desk, "paper-saved");
  await press(desk, "Undo");
  await desk.locator("#number:focus").waitFor();
  await desk.keyboard.type("1\n");
  await desk.locator("#score:focus").waitFor();
});

test("a second tap on the start of a recording enters no move", async (t) => {
  const { link, open } = await start(t, "serve");
  const phone = await open(TOUCH);
  await quickBracket(phone, link, players(8));
  for (const [match, opening] of [[1, "in-step"], [2, "alternating"]]) {
    await phone.goto(`/desk/matches/${match}/record/1`);
    await phone.evaluate(() => document.querySelector("#recorder").addEventListener("click", () => (globalThis.clicks = (globalThis.clicks ?? 0) + 1)));
    await tapTwice(phone, phone.locator(`[data-start=${opening}]`), 300);
    assert.equal(await phone.evaluate(() => globalThis.clicks), 1);
    assert.equal(await phone.locator(".taps button").count(), 0);
  }
});
