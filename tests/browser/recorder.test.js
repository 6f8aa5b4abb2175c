import assert from "node:assert/strict";
import { test } from "node:test";

import { follow, inspect, PHONE, press, quickBracket, reach, see, start, tap, TAPS } from "./harness.js";

const listed = (page) => page.locator(".taps button").allTextContents();
const saved = (page) => see(page.locator("#saving"), "All saved.");

async function count(page, south, north) {
  await page.locator("#count-0").fill(String(south));
  await page.locator("#count-1").fill(String(north));
  await page.locator("#count .primary").click();
}

async function begin(t, choose) {
  const server = await start(t, "serve");
  const phone = await server.open({ viewport: PHONE });
  await quickBracket(phone, server.link, ["Ana", "Ben"]);
  await choose?.(phone);
  await phone.getByRole("link", { name: "Match 1 ·" }).click();
  await follow(phone, "Record a game");
  return { ...server, phone };
}

test("a volunteer with a table card records a game in step, watched by the crowd", async (t) => {
  const { link, open } = await start(t, "serve");
  const [desk, phone, crowd] = [await open(), await open({ viewport: PHONE }), await open({ viewport: PHONE })];
  await quickBracket(desk, link, ["Ana", "Ben"]);
  await desk.goto("/desk/events/1");
  await follow(desk, "Add tables");
  await desk.getByLabel("How many tables?").fill("2");
  await press(desk, "Save");
  await follow(desk, "People");
  await follow(desk, "Table cards");
  await press(desk, "Make the cards to print");
  const code = await desk.locator(".code").first().textContent();
  await desk.goto("/desk/events/1");

  await phone.goto("/card");
  await phone.getByLabel("The code on the card").fill(code.toLowerCase());
  await press(phone, "Go on");
  await phone.getByLabel("Your name").fill("Tita Vol");
  await inspect(phone, "card");
  await press(phone, "Score this table");
  await see(phone, /Forfeit possible in: [45]:\d\d/);
  await inspect(phone, "table");
  await follow(phone, "Record a game");
  await inspect(phone, "recorder-start");
  await press(phone, "Both at once, in step");

  await tap(phone, ["N1", "S1"]);
  await see(phone, "Both choose a pit.");
  await phone.getByText("Call the beat", { exact: true }).click();
  await press(phone, "Next beat");
  await see(phone, "Beat 1. Ana drops in S2. Ben drops in N2.");
  await inspect(phone, "recorder-beats");
  await phone.getByText("Call the beat", { exact: true }).click();
  await tap(phone, ["S6", "N6", "N6"]);
  await see(phone, "so Ben moves again");
  await crowd.goto("/matches/1");
  await see(crowd, "Game 1, move 5");
  await see(desk, "Recording");

  await tap(phone, TAPS.slice(5, 20));
  await see(crowd, "Game 1, move 20");
  await inspect(crowd, "watching");
  await press(phone, "Call the arbiter");
  await see(desk, "The arbiter is needed at table 1.");
  await inspect(desk, "desk-live");
  await press(phone, "Flip");
  await inspect(phone, "recorder");

  await tap(phone, TAPS.slice(20));
  await see(phone, "Count the real board");
  assert.doesNotMatch(await phone.locator("main").innerText(), /60|38/);
  await count(phone, 59, 39);
  await see(phone, "Count again first");
  await follow(phone, "Go back and change it");
  await inspect(phone, "recorder-count");
  await count(phone, 60, 38);
  await see(phone, "Ana wins 60–38");
  await inspect(phone, "summary");
  await press(phone, "Both agree: save it");
  await see(phone, "No match is at this table now");
  await see(crowd, "Entered by Tita Vol");
  await see(crowd, /^Verified$/);
});

test("taps outlast a cut network, a frozen page, a crashed server and a reload", async (t) => {
  const { phone, crash, restart } = await begin(t);
  await press(phone, "Both at once, in step");
  await tap(phone, TAPS.slice(0, 8));
  await saved(phone);

  await phone.context().setOffline(true);
  await tap(phone, [...TAPS.slice(8, 11), "S3", ...TAPS.slice(12, 16)]);
  await see(phone, "Taps not saved yet: 8.");
  await see(phone, "The board catches up");
  await see(phone, "The last: N3 S3 S7 S7 N4 N7");
  await inspect(phone, "recorder-offline");
  const session = await phone.context().newCDPSession(phone);
  await session.send("Page.setWebLifecycleState", { state: "frozen" });
  await crash();
  await session.send("Page.setWebLifecycleState", { state: "active" });
  await phone.context().setOffline(false);
  await tap(phone, TAPS.slice(16, 18));
  await see(phone, "Taps not saved yet: 10.");

  const address = phone.url();
  await assert.rejects(phone.reload());
  restart();
  await reach(phone, address);
  await see(phone, "Move 12 (turn 5): Ana's pit 3 is empty.");
  assert.equal((await listed(phone)).length, 18, "nothing after the illegal tap is thrown away");
  await inspect(phone, "recorder-fault");

  await press(phone, "Fix tap 12");
  await tap(phone, ["S1"]);
  await see(phone, "Ana to move.");
  assert.deepEqual(await listed(phone), TAPS.slice(0, 18));

  // With the page left open, they are sent by themselves once the server is back.
  await crash();
  await tap(phone, [...TAPS.slice(19, 22), "N2"]);
  await press(phone, "Undo");
  await phone.getByRole("button", { name: /^19\./ }).click();
  await press(phone, "Insert before");
  await tap(phone, [TAPS[18]]);
  restart();
  await saved(phone);
  await phone.evaluate(() => localStorage.removeItem(Object.keys(localStorage).find((key) => key.includes("taps"))));
  await phone.reload();
  assert.deepEqual(await listed(phone), TAPS.slice(0, 22));
});

test("another phone takes a game over, and the first is told", async (t) => {
  const { phone, open } = await begin(t);
  await press(phone, "One player starts");
  await tap(phone, ["S1", "S2"]);
  await saved(phone);
  const second = await open({ viewport: PHONE, storageState: { cookies: await phone.context().cookies(), origins: [] } });
  await second.goto(phone.url());
  await see(second, "Teacher Ana is recording this game on another phone.");
  await phone.context().setOffline(true);
  await tap(phone, ["S7", "S7"]);
  await press(second, "Take over on this phone");
  await tap(second, ["S3"]);
  await saved(second);
  assert.deepEqual(await listed(second), ["S1", "S2", "S3"]);

  await phone.context().setOffline(false);
  await see(phone, "on another phone");
  await inspect(phone, "recorder-taken");
  await press(phone, "Take over, with this phone's taps instead");
  await saved(phone);
  assert.deepEqual(await listed(phone), ["S1", "S2", "S7", "S7"]);
  await see(second, "on another phone");
});

test("a raced opening is entered on steppers, and a later position leaves a gap", async (t) => {
  const { phone } = await begin(t);
  await phone.getByRole("radio", { name: "Ben" }).check();
  await press(phone, "Both at once, raced");
  for (const [hole, shells] of [[5, 2], [6, 1], [7, 47], [14, 1], [15, 46]]) await phone.locator(`#hole-${hole}`).fill(String(shells));
  await phone.reload();
  await see(phone, "Total: 97 of 98");
  assert.ok(await phone.getByRole("button", { name: "Use it" }).isDisabled());
  await inspect(phone, "recorder-position");
  await phone.locator(".stepper", { has: phone.locator("#hole-15") }).getByText("+").click();
  await press(phone, "Use it");
  await tap(phone, ["S7"]);
  await see(phone, "Ben to move.");

  await phone.getByText("The board looks different").click();
  await press(phone, "Set the position");
  for (const [hole, shells] of [[5, 1], [7, 49], [15, 47]]) await phone.locator(`#hole-${hole}`).fill(String(shells));
  await press(phone, "Use it");
  await phone.getByText("Time, resignation and more").click();
  await press(phone, "Time is called");
  await count(phone, 50, 48);
  await see(phone, "leaves a gap in the proof");
  await press(phone, "Both agree: save it");
  await see(phone, "Ben wins 50–48");
  await see(phone, "Replays with a gap");
});

test("Katra asks for each direction, and a game can end by resignation or by the count alone", async (t) => {
  const { phone } = await begin(t, async (page) => {
    await follow(page, "Settings");
    await page.getByText("Game and house rules").click();
    await page.getByLabel("Katra Boaoaka").check();
    await press(page, "Save");
    await page.goto("/desk/divisions/1");
  });
  await press(phone, "Start recording");
  await tap(phone, ["Sb1"]);
  await see(phone, "Ana's first move needs a direction");
  await see(phone, "Choose the player's direction");
  await phone.getByLabel("South: Which way?").selectOption("counterclockwise");
  await see(phone, "Ben to move.");
  await inspect(phone, "recorder-katra");

  await phone.getByText("Time, resignation and more").click();
  await press(phone, "Ana resigned");
  await see(phone, "Ben wins; Ana resigned");
  await follow(phone, "Go back and change it");
  await press(phone, "Back to the taps");
  await phone.getByText("Time, resignation and more").click();
  await press(phone, "Give up on the moves; enter only the count");
  await count(phone, 64, 0);
  await press(phone, "Both agree: save it");
  await see(phone, "64–0");
});

test("burnt pits cannot be tapped, and follow their player to either seat", async (t) => {
  const { link, open } = await start(t, "demo");
  const phone = await open({ viewport: PHONE });
  await phone.goto(link);
  await phone.goto("/desk/matches/47/record/1");
  const burnt = () => phone.locator(".pits button:disabled small").allTextContents();
  assert.deepEqual(await burnt(), ["N3", "N2", "N1"]);
  await phone.locator("[name=south]").last().check();
  await press(phone, "One player starts");
  await tap(phone, ["S7"]);
  await saved(phone);
  assert.deepEqual(await burnt(), ["S1", "S2", "S3"]);
  assert.equal(await phone.locator("#status.fault").count(), 0);
});

test("two tabs of one phone share their taps, and a recording can be discarded", async (t) => {
  const { phone } = await begin(t);
  await press(phone, "One player starts");
  await saved(phone);
  const tab = await phone.context().newPage();
  await tab.goto(phone.url());
  await phone.context().setOffline(true);
  await tap(phone, ["S1", "S2"]);
  await tab.locator(".taps button").nth(1).waitFor();
  await phone.close();
  await tap(tab, ["S7"]);
  await tab.context().setOffline(false);
  await saved(tab);
  assert.deepEqual(await listed(tab), ["S1", "S2", "S7"]);

  tab.on("dialog", (dialog) => dialog.accept());
  await tab.getByText("Time, resignation and more").click();
  await press(tab, "Discard this recording");
  await see(tab, "How does the game open?");
  assert.deepEqual(await listed(tab), []);
});

test("a result that is saved with no connection stays on the page", async (t) => {
  const { link, open } = await start(t, "serve");
  const phone = await open({ viewport: PHONE });
  await quickBracket(phone, link, ["Ana", "Ben"]);
  await phone.goto("/desk/matches/1?brief=yes");
  await phone.locator("#score").fill("58");
  await phone.locator("#other_score").fill("41");
  await press(phone, "Save the result");
  await see(phone, "Add the moves");
  await inspect(phone, "brief-sheet");
  await phone.locator("#other_score").fill("40");
  await phone.context().setOffline(true);
  const told = phone.waitForEvent("dialog").then(async (dialog) => (await dialog.accept(), dialog.message()));
  await press(phone, "Save the result");
  assert.match(await told, /^Not saved/);

  // A laptop that is on no network says the same, and still reaches itself.
  await phone.context().setOffline(false);
  await phone.evaluate(() => Object.defineProperty(navigator, "onLine", { value: false }));
  await press(phone, "Save the result");
  await see(phone.locator(".champion"), "Ana");
  await inspect(phone, "quick-finished");
});

test("a network's login page is taken for no connection, and the taps are saved after it", async (t) => {
  const { phone } = await begin(t);
  await press(phone, "Both at once, in step");
  await saved(phone);
  await phone.route("**/desk/**", (route) => route.fulfill({ contentType: "text/html", body: "<h1>Log in to the Wi-Fi</h1>" }));
  await tap(phone, TAPS.slice(0, 2));
  await phone.locator("#saving.bad").waitFor();
  await phone.unrouteAll();
  await saved(phone);
  assert.deepEqual(await listed(phone), TAPS.slice(0, 2));
});
