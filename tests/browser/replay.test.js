import assert from "node:assert/strict";
import { test } from "node:test";

import { GAME, inspect, MISCOPIED, press, see, start } from "./harness.js";

const SET_UP = "7 7 7 7 7 7 7 0 7 7 7 7 7 7 7 0";

async function check(page, record) {
  await page.goto("/check");
  await page.getByLabel("The record", { exact: true }).fill(record);
  await press(page, "Check");
  await page.locator(".replay").waitFor();
}

const counts = async (page) => (await page.locator("#player text.count").allTextContents()).join(" ");
const title = (page) => page.locator("#player .story h2").textContent();
const hands = (page) => page.locator('#player .hand[visibility="visible"]').allTextContents();
const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0);

test("a replay sows shell by shell, with both hands at once in the opening", async (t) => {
  const { open } = await start(t, "serve");
  const page = await open();
  await page.clock.install();
  await check(page, `${GAME} {A fine finish}`);
  await page.clock.pauseAt(Date.now() + 60_000);
  assert.equal(await counts(page), SET_UP);

  await press(page, "Play");
  assert.deepEqual(await hands(page), ["7", "7"]);
  await page.clock.runFor(260);
  assert.equal(await counts(page), "0 8 7 7 7 7 7 0 0 8 7 7 7 7 7 0");
  await press(page, "Pause");
  await page.clock.runFor(5000);
  assert.deepEqual(await hands(page), ["6", "6"]);

  // No shell is ever lost or made, and the last board is the server's.
  await page.getByLabel("Speed").selectOption("Fastest");
  await press(page, "Play");
  for (let looks = 0; await page.locator("#player.playing").count(); looks++) {
    assert.ok(looks < 200, "it never ends");
    assert.equal(sum([...(await counts(page)).split(" "), ...(await hands(page))]), 98);
    await page.clock.runFor(700);
  }
  assert.equal(await counts(page), "0 0 0 0 0 0 0 60 0 0 0 0 0 0 0 38");
  assert.ok(page.url().endsWith("#m55"));
  await see(page.locator(".turns"), "A fine finish");

  const drawn = (scope) => page.locator(`${scope} polyline`).evaluateAll((all) => all.map((pile) => pile.getAttribute("points")).filter(Boolean));
  await page.locator('.turns [href="#m20"]').click();
  assert.deepEqual(await drawn("#player"), await drawn("#m20"), "the script lays shells as the server does");
});

test("a replay steps by move and by lap, by keys and links, and without motion if asked", async (t) => {
  const { open } = await start(t, "serve");
  const page = await open({ reducedMotion: "reduce" });
  await check(page, "S2");
  await press(page, "Next lap");
  assert.equal(await counts(page), "7 0 8 8 8 8 8 1 8 7 7 7 7 7 7 0");
  await page.keyboard.press("Shift+ArrowRight");
  assert.equal(await counts(page), "8 0 8 8 8 8 8 10 0 8 8 8 8 0 8 0");
  await press(page, "Back one lap");
  await press(page, "Back one lap");
  assert.equal(await counts(page), SET_UP);

  await check(page, MISCOPIED);
  assert.equal(await title(page), "Move 12 cannot be played");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await title(page), await hands(page)], ["Turn 1, moves 1 to 4", []]);
  await page.keyboard.press("+");
  assert.equal(await page.getByLabel("Speed").inputValue(), "2.5");
  for (const [move, shown] of [[7, "Turn 2, move 7"], [2, "Turn 1, moves 1 to 4"], [40, "Move 12 cannot be played"]]) {
    await page.evaluate((hash) => (location.hash = hash), `#m${move}`);
    await see(page.locator("#player .story"), shown);
  }
  await page.locator(".chart").click({ position: { x: 1, y: 20 } });
  assert.equal(await title(page), "The set-up");

  const southIsNearest = async () => {
    const [south, north] = await Promise.all([0, 8].map((pit) => page.locator("#player text.count").nth(pit).boundingBox()));
    return south.y > north.y;
  };
  assert.ok(await southIsNearest());
  await page.keyboard.press("f");
  assert.ok(!(await southIsNearest()));
  await inspect(page, "check-turned");

  await page.getByLabel("The record", { exact: true }).press("End");
  assert.equal(await title(page), "The set-up", "keys in a field are for typing");

  await check(page, '[Start "x,x,7,7,7,7,7/2 7,7,7,7,7,7,7/12"] N7');
  await press(page, "Next lap");
  assert.equal(await counts(page), "  8 8 8 8 8 2 8 7 7 7 7 7 0 13");
  assert.equal(await page.locator("#player .burnt").count(), 2);
  await check(page, "Sb1ccw");
  await press(page, "Next lap");
  assert.match(await counts(page), /^0 3 3( 2){29}$/);
});

test("without JavaScript a link leads to any move, and the board turns round", async (t) => {
  const { open } = await start(t, "demo");
  const page = await open({ javaScriptEnabled: false });
  for (const [move, shown] of [[20, /move 20$/], [1, /^Turn 1, moves 1 to/]]) {
    await page.goto(`/entries/11#m${move}`);
    assert.match(await page.locator(".still:visible h2").textContent(), shown);
  }
  await page.getByText("Turn the board round").click();
  const [north, south] = await Promise.all([0, 1].map((side) => page.locator(".still:visible .player").nth(side).boundingBox()));
  assert.ok(south.y < north.y);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download the record" }).click();
  assert.equal((await download).suggestedFilename(), "game-11.txt");
});
