// The practice board and recorder, a replay's story, and pictures.
import assert from "node:assert/strict";
import { test } from "node:test";

import { GAME, PHONE, TAPS, apiOf, createAccount, follow, inspect, press, see, start, tap } from "./harness.js";

test("a child plays, a parent shares, and a volunteer practises", async (t) => {
  const { link, open, folder } = await start(t, "serve");
  const [desk, phone, api] = [await open(), await open({ viewport: PHONE, hasTouch: true }), apiOf(link, folder)];
  await createAccount(desk, link);

  await t.test("against the computer, with the shells sown on screen", async () => {
    await phone.goto("/");
    await follow(phone, "Practice board");
    await inspect(phone, "practice");
    await phone.locator(".targets circle").nth(2).tap();
    await phone.locator(".sowing .hand[visibility=visible]").first().waitFor();
    await phone.keyboard.press("Escape");
    await see(phone, /Your move|Tap another pit/);
    const drawn = await phone.locator(".board .count").allTextContents();
    const told = (await phone.locator(".board svg").first().getAttribute("aria-label")).replaceAll("1 to 7", "").match(/\d+/g);
    assert.deepEqual(drawn, told);
    await follow(phone, "Hint");
    await inspect(phone, "practice-hint");
    await follow(phone, "Change sides");
    await phone.locator(".practice.turned .choosing a", { hasText: "N" }).first().waitFor();
    await follow(phone, "Katra Boaoaka");
    await follow(phone, "↻ clockwise");
    await inspect(phone, "practice-katra");
  });

  await t.test("to the end, with no script", async () => {
    const plain = await open({ viewport: PHONE, javaScriptEnabled: false });
    await plain.goto("/practice?board=beginners&against=friend");
    while (await plain.locator(".choosing a").count()) await plain.locator(".choosing a").first().click();
    await phone.emulateMedia({ reducedMotion: "reduce" });
    await phone.goto(plain.url());
    await inspect(phone, "practice-over");
    await press(phone, "Copy");
    await see(phone, "Copied");
    await press(plain, "Replay");
    await see(plain, "Every move is legal, and the game ends");
  });

  await api("/events", { name: "Sample Cup", published: true });
  await api("/events/1/divisions", { name: "Open", stages: [{ format: "single-elimination" }] });
  for (const [seed, name] of [[2, "Niño Sample"], [1, "Ben Sample"]]) await api("/divisions/1/entrants", { name, seed, delegation: `${name.split(" ")[0]} ES` });
  await api("/divisions/1/draw", {});
  await api("/matches/1/games", { south: 1, north: 2, record: GAME });

  await t.test("from a highlight to its turning point, and on from there", async () => {
    await phone.goto("/events/1");
    await inspect(phone, "highlights");
    await follow(phone, "The biggest comeback");
    await follow(phone, /is the largest capture/);
    await see(phone.locator("#player .story"), "captures");
    await inspect(phone, "turning-points");
    const board = await phone.locator("#player .board svg").getAttribute("aria-label");
    await press(phone, "Play on from here");
    await see(phone, "Your move");
    assert.equal(await phone.locator(".board svg").first().getAttribute("aria-label"), board);
  });

  await t.test("one press downloads a picture", async () => {
    await phone.goto("/divisions/1");
    const [file] = await Promise.all([phone.waitForEvent("download"), follow(phone, /^Square\s*: Podium/)]);
    assert.equal(file.suggestedFilename(), "open-podium-square.png");
    await desk.goto("/desk/events/1/share");
    const [zip] = await Promise.all([desk.waitForEvent("download"), follow(desk, "Download all the pictures")]);
    assert.equal(zip.suggestedFilename(), "sample-cup-pictures.zip");
  });

  await t.test("the recorder, on a game that does not count", async () => {
    await phone.goto("/practice");
    await follow(phone, "Try recording a practice game");
    await inspect(phone, "practice-recorder");
    await phone.locator("[data-start=in-step]").click();
    await phone.waitForTimeout(700);
    await tap(phone, TAPS);
    await phone.locator("#count-0").fill("60");
    await phone.locator("#count-1").fill("38");
    await phone.locator("#count .primary").click();
    await see(phone, "the game ends Sample Ana 60, Sample Ben 38");
    await inspect(phone, "practice-verdict");
    await follow(phone, "Back to the recorder");
    await press(phone, "Play again");
    await see(phone, "This game does not count");
  });
});
