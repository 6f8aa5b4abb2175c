import assert from "node:assert/strict";
import { test } from "node:test";

import { apiOf, follow, inspect, PHONE, press, quickBracket, see, start, tap, TAPS } from "./harness.js";

const TOUCH = { viewport: PHONE, hasTouch: true };

/** A bracket of four at two tables, and a volunteer on the first table's recorder. */
async function hall(t) {
  const server = await start(t, "serve");
  const [desk, phone] = [await server.open(), await server.open(TOUCH)];
  await quickBracket(desk, server.link, ["Ana", "Ben", "Carla", "Dino"]);
  await desk.goto("/desk/events/1/tables");
  await desk.getByLabel("How many tables?").fill("2");
  await press(desk, "Save");
  await desk.goto("/desk/divisions/1/times");
  await desk.locator("#minutes-1-main-1").fill("20");
  await desk.keyboard.press("Enter");
  await see(desk, "The times are saved.");
  await desk.goto("/desk/events/1/cards");
  await press(desk, "Make the cards to print");
  await phone.goto(`/desk/card/${await desk.locator(".code").first().textContent()}`);
  await phone.getByLabel("Your name").fill("Tita Vol");
  await phone.getByRole("button", { name: "Score this table" }).dblclick();
  await follow(phone, "Record a game");
  await phone.locator("#start").waitFor();
  return { ...server, desk, phone };
}

test("a recording goes on through a pause while offline, and through a wrong result that is undone", async (t) => {
  const { desk, phone } = await hall(t);
  await phone.context().setOffline(true);
  await press(phone, "Both at once, in step");
  await tap(phone, TAPS.slice(0, 4));
  await desk.goto("/desk/events/1");
  assert.equal(await desk.getByText("from another phone").count(), 0);
  await press(desk, "Pause calling");
  await phone.context().setOffline(false);
  await see(phone, "All saved.");
  await see(phone, /Time left: (19:\d\d|20:00)/);
  await see(desk.locator(".tile").first(), "Recording");

  await desk.goto("/desk/divisions/1");
  await desk.locator(".match button[name=winner]").first().click();
  await see(desk, "recorded by Tita Vol");
  await inspect(desk, "stops-a-recording");
  await press(desk, "Stop the recording and go on");
  await tap(phone, TAPS.slice(4, 6));
  await see(phone, "The desk has entered or changed this game");
  await inspect(phone, "recorder-stopped");
  await press(desk, "Undo");
  await see(phone, "All saved.");
  assert.equal(await phone.locator(".taps button").count(), 6);
});

test("a discarded recording leaves nothing on the screen, even offline", async (t) => {
  const { phone } = await hall(t);
  phone.on("dialog", (dialog) => dialog.accept());
  const discard = async () => {
    await phone.locator("details:has([data-do=discard])").evaluate((more) => (more.open = true));
    await press(phone, "Discard this recording");
  };
  // The button comes up under the link that led here, where a tap at once is taken for a slip.
  await phone.waitForTimeout(750);
  await phone.locator("[data-start=raced]").tap();
  await phone.locator("#position input").first().fill("98");
  await phone.locator("#position .primary").tap();
  await see(phone, "All saved.");
  await phone.context().setOffline(true);
  await discard();
  await phone.locator("[data-start=raced]").click();
  assert.equal(await phone.locator("#position input").first().inputValue(), "");
  await phone.locator("#position [data-do=cancel]").click();
  await phone.locator("[data-start=alternating]").click();
  assert.deepEqual(await phone.locator(".pits b").allTextContents(), Array(14).fill("7"));
});

test("an organiser keeps a player and a match to their tables, and takes one out of use", async (t) => {
  const { desk, phone } = await hall(t);
  await desk.goto("/desk/events/1/tables");
  for (const [title, choices, button] of [
    ["Keep an entrant at one table", { entrant: "Ben", "entrant-table": "Table 2" }, "Keep them there"],
    ["Play a match at one table", { "match-table": "Table 2" }, "Play it there"],
    ["Take a table out of use", { "closed-table": "Table 1" }, "Take it out of use"],
  ]) {
    await desk.getByText(title).click();
    for (const [id, label] of Object.entries(choices)) await desk.locator(`#${id}`).selectOption({ label });
    await press(desk, button);
  }
  await see(desk, "Table 1 is out of use.");
  await see(desk, "Final, Match 3 is played at table 2.");
  await desk.getByText("Keep an entrant at one table").click();
  await inspect(desk, "special-tables");
  await phone.goto("/desk");
  await see(phone, "no longer in use");
  await inspect(phone, "table-out-of-use");
});

test("a stale result comes back as text, and a raced opening has its place on paper", async (t) => {
  const { desk, link, folder } = await hall(t);
  await desk.goto("/desk/events/1/paper-results?division=1&number=1");
  await desk.getByText("The board after a raced opening").click();
  await inspect(desk, "paper-raced");
  await apiOf(link, folder)("/matches/1/games", { south: 1, north: 4, winner: 4 });
  await desk.locator("#score").focus();
  await desk.keyboard.type("58");
  await desk.locator("#other_score").fill("40");
  await desk.keyboard.press("Enter");
  await see(desk, "Ana: 58");
  await desk.locator("#number:focus").waitFor();
  await inspect(desk, "paper-stale");
});

test("a child's full name finds their short one, whatever the surname after its initial", async (t) => {
  const { link, open } = await start(t, "serve");
  await quickBracket(await open(), link, ["Maria Clara Likha Halimbawa", "Juan Likha Bugtong", "Juan Kunwari", "Ana Huwaran"]);
  const parent = await open(TOUCH);
  await parent.goto("/events/1/find");
  for (const [typed, found] of [
    ["Juan Likha Bugtong", ["Juan B."]],
    ["BUGTONG, JUAN LIKHA", ["Juan B."]],
    ["Juan Bulaklak", ["Juan B."]],
    ["Ma. Clara Halimbawa", ["Maria Clara H."]],
    ["Juan Sample", []],
    ["Bugtong", []],
  ]) {
    await parent.getByLabel("Type a name or a delegation").fill(typed);
    const shown = await parent.locator(".entry:not([hidden]) a.plain").allInnerTexts();
    assert.deepEqual(shown.map((name) => name.trim()), found, typed);
  }
  await see(parent, "children are listed without their surnames");
});
