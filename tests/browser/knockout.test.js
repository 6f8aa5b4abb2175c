import assert from "node:assert/strict";
import { test } from "node:test";

import { chooseFormat, createAccount, follow, GAME, inspect, MISCOPIED, PAIRING, PHONE, press, see, start } from "./harness.js";

const NAMES = "Amihan Bagwis Dalisay Habagat Liwayway Makisig Mayumi Sinag Tala Dakila Hiraya Lakan".split(" ");
const LONG_NAME = "Maria Concepcion de los Kathang-Isip y Halimbawa-Peñaflor";

async function enter(desk, number, { count, moves }) {
  await desk.getByRole("link", { name: `Match ${number} ·` }).click();
  if (count) {
    await desk.locator("#score").fill(String(count[0]));
    await desk.locator("#other_score").fill(String(count[1]));
  }
  if (moves) await desk.getByLabel("The moves (optional)").fill(moves);
  await press(desk, "Save the result");
}

test("a knockout runs from registration to a verified champion", async (t) => {
  const { link, open } = await start(t, "serve");
  const [desk, crowd] = [await open(), await open({ viewport: PHONE })];
  await desk.goto(link);
  await inspect(desk, "set-up");
  await createAccount(desk, link);

  await follow(desk, "Several divisions? Make an event");
  await desk.getByLabel("Name of the event").fill("Sample Festival");
  await desk.getByText("Place and dates").click();
  await desk.getByLabel("Venue").fill("Imaginary Court");
  await press(desk, "Save as a draft");
  await inspect(desk, "event-empty");
  await follow(desk, "Add a division");
  await desk.getByLabel("Name of the division").fill("Open");
  await chooseFormat(desk, "Festival knockout");
  await press(desk, "Create the division");
  await follow(desk, "Settings");
  await desk.getByLabel("Places to play for").first().selectOption("First and second");
  await press(desk, "Save");
  await follow(desk, "Entrants");
  await desk.getByLabel("A list of names").fill(NAMES.map((name) => `${name} Halimbawa\tBarangay Uno`).join("\n"));
  await press(desk, "Register the list");
  await desk.getByLabel("Or one name").fill(LONG_NAME);
  await press(desk, "Register");
  await see(desk, "13 entrants");
  await inspect(desk, "entrants");
  await follow(desk, PAIRING);
  await desk.getByText("Adjust the pairings").click();
  await desk.getByLabel("As they were registered").check();
  await press(desk, "Update the preview");
  await inspect(desk, "draw");
  await press(desk, PAIRING);

  assert.equal((await crowd.goto("/divisions/1")).status(), 404, "a draft is private");
  await follow(desk, "Sample Festival");
  await press(desk, "Publish");
  await crowd.goto("/");
  await follow(crowd, "Sample Festival");
  await follow(crowd, "Open");
  await see(crowd, "Winner of match 1");
  await follow(desk, /^Enter results/);

  // A wrong move list is caught, saved anyway, replayed to its fault, and corrected.
  await enter(desk, 1, { count: [60, 38], moves: MISCOPIED });
  await see(desk, "Move 12 (turn 5): Sinag Halimbawa's pit 3 is empty.");
  assert.equal(await desk.getByLabel("The moves (optional)").inputValue(), MISCOPIED);
  await see(desk, "If turn 5 was S1-7-7, not S3-7-7");
  await inspect(desk, "fault");
  await press(desk, "Save anyway, flagged");
  await crowd.getByRole("link", { name: "The moves don't add up" }).click();
  await see(crowd, "Move 12 cannot be played");
  assert.equal(await crowd.locator("#player .ring.faulty").count(), 1);
  await press(crowd, "Back one move");
  await see(crowd, "Turn 4, move 11");
  await crowd.keyboard.press("Home");
  await crowd.keyboard.press("ArrowRight");
  await see(crowd, "Turn 1, moves 1 to 4");
  await crowd.goBack();

  await follow(desk, "Correct or remove");
  await desk.getByLabel("The moves (optional)").fill(GAME);
  await desk.getByLabel("Reason for the correction").fill("Turn 5 starts from pit 1.");
  // The session has ended meanwhile, and nothing that was typed is lost.
  await desk.context().clearCookies();
  await press(desk, "Save the correction");
  await desk.getByLabel("Name").fill("Teacher Ana");
  await desk.getByLabel("Password").fill("seven shells");
  await press(desk, "Sign in");
  await see(desk, "You are signed in again");
  await inspect(desk, "resend");
  await press(desk, "Send it again");
  await see(desk, "Corrected by Teacher Ana");
  await see(crowd.locator("#match-2"), /^Verified$/);
  await follow(desk, "All matches");

  // A drawn game leads to another.
  await enter(desk, 2, { count: [49, 49] });
  await see(desk, "Game 2: enter the result");
  await follow(desk, "All matches");
  for (let number = 2; number <= 12; number++) {
    await enter(desk, number, number % 2 ? { count: [52, 46] } : { moves: GAME });
  }

  // The crowd's page has followed along by itself.
  await see(crowd.locator(".champion"), "Amihan Halimbawa");
  await see(crowd.locator("#match-15"), /^Verified$/);
  await inspect(crowd, "champion");
  await follow(crowd, "Standings");
  await see(crowd, "share a place");
  assert.equal((await crowd.locator(".place").allTextContents()).join(" "), "1 2 3 3 5 5 5 5 9 9 9 9 9");

  // Reversing a semifinal warns before it voids the final.
  await follow(desk, "Match 11");
  await follow(desk, "Correct or remove");
  await desk.locator("#score").fill("46");
  await desk.locator("#other_score").fill("52");
  await desk.getByLabel("Reason for the correction").fill("The counts were swapped.");
  await press(desk, "Save the correction");
  await see(desk, "Match 12, Amihan Halimbawa and Bagwis Halimbawa");
  await inspect(desk, "voiding");
  await press(desk, "Void it and save");
  await see(crowd, "Still in");
});

test("a quick bracket takes three screens, on a phone with no JavaScript", async (t) => {
  const { link, open } = await start(t, "serve");
  const page = await open({ viewport: PHONE, javaScriptEnabled: false });
  await createAccount(page, link);
  await page.getByLabel("Title").fill("Grade 5 Cup");
  await page.getByLabel("Players", { exact: true }).fill("1. Ana\n2. Ben\n3. Carla");
  await page.getByLabel("Shuffle").uncheck();
  await press(page, "Make the bracket");

  await page.getByRole("button", { name: "Ben" }).click();
  await see(page, "Ben wins.");
  await press(page, "Undo");
  await page.getByRole("button", { name: "Carla" }).click();
  await enter(page, 2, { moves: GAME });
  await see(page.locator(".champion"), "Ana");

  await page.getByRole("link", { name: /^Verified/ }).click();
  await see(page, "The set-up");
  await page.getByRole("link", { name: "Next move" }).click();
  await page.getByRole("link", { name: "Next move" }).click();
  await see(page, "Turn 2, move 5");
  assert.equal(await page.locator(".still:visible").count(), 1);
});
