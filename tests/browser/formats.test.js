import assert from "node:assert/strict";
import { test } from "node:test";

import { chooseFormat, follow, inspect, PAIRING, press, see, start } from "./harness.js";

/** Signs in to the demo, and opens the form for a new division. */
async function newDivision(t, name) {
  const { link, open } = await start(t, "demo");
  const page = await open();
  await page.goto(link);
  await follow(page, "Sample Harvest Festival");
  await follow(page, "Add a division");
  await page.getByLabel("Name of the division").fill(name);
  return page;
}

async function register(page, label, lines) {
  await press(page, "Create the division");
  await page.getByLabel(label).fill(lines.join("\n"));
  await press(page, "Register the list");
  await follow(page, PAIRING);
}

async function tapEveryFirstName(page) {
  await page.locator("button.seat").first().waitFor();
  do {
    const card = page.locator(`#${await page.locator(".match:has(button.seat)").first().getAttribute("id")}`);
    await card.locator("button.seat").first().click();
    await card.locator(".seat.won").waitFor();
    await page.waitForLoadState();
  } while (await page.locator("button.seat").count());
}

test("a Swiss is set up from a preset, paired with a requested bye, and explained", async (t) => {
  const page = await newDivision(t, "Juniors");
  await see(page, "It suits any number.");
  await page.getByLabel("Hours to play").fill("12");
  await page.getByLabel("about how many?").fill("6");
  await see(page, "Recommended: Round robin");
  await chooseFormat(page, "One-day Swiss");
  await register(page, "A list of names", ["Ana", "Ben", "Carla", "Dan", "Ela", "Fe"]);

  await page.getByText("Adjust the pairings").click();
  await page.getByText("Requested byes").click();
  await page.getByRole("combobox", { name: "Fe", exact: true }).selectOption("Sits out, for ½");
  await press(page, "Update the preview");
  await see(page.locator(".league-rounds"), "Sits out, for ½");
  await page.getByText("Pair by hand").click();
  for (const name of ["Ben", "Dan"]) await page.getByRole("textbox", { name }).fill("1");
  await inspect(page, "swiss-preview");
  await press(page, "Update the preview");
  await see(page.locator(".match").first(), /Ben/);
  await see(page.locator(".match").first(), /Dan/);
  await press(page, PAIRING);

  await follow(page, "Entrants");
  await page.getByLabel("Name", { exact: true }).fill("Gil");
  await page.getByLabel("Play whoever has the bye").check();
  await press(page, "Register");
  await follow(page, "Matches");
  await tapEveryFirstName(page);

  await follow(page, "Entrants");
  await page.locator("summary", { hasText: "Ana" }).click();
  await press(page, "Withdraw");
  await see(page, "1 withdrawn: Ana.");
  await follow(page, "Matches");
  for (const round of [2, 3]) {
    await follow(page, `Pair round ${round}`);
    await see(page, "This is a preview.");
    await press(page, `Pair round ${round}`);
    await see(page, "The pairings are made.");
    await tapEveryFirstName(page);
  }
  await see(page, "Every match is over.");
  await follow(page, "Standings");
  await see(page, "Withdrawn");
  await follow(page, "Fe");
  await see(page, "Sits out, for ½");
  await see(page, "Buchholz cut 1");
});

async function settleByPlayOff(page) {
  for (const [index, name] of ["Ana", "Ben", "Carla"].entries()) {
    await page.getByRole("textbox", { name }).fill(String(index + 1));
  }
  await press(page, "Save the play-off's order");
  await page.getByText("Correct a play-off's order").click();
  await inspect(page, "play-off-order");
}

async function playTiedGroupAndBurntFinal(t, settle) {
  const page = await newDivision(t, "Elders");
  await chooseFormat(page, "Something else");
  const [first, second] = [0, 1].map((index) => page.locator(".stage").nth(index));
  await first.getByLabel("Format").selectOption("Round robin, or groups");
  await first.getByLabel("How many go on").fill("2");
  await second.getByLabel("Format").selectOption("Knockout");
  await second.getByLabel("Longer matches").selectOption("In the final");
  await second.getByLabel("Play them with burnt houses").check();
  await inspect(page, "own-format");
  await register(page, "A list of names", ["Ana", "Ben", "Carla"]);
  await press(page, PAIRING);
  await see(page, "The pairings are made.");

  // Each sits South once in a Berger table of three, so all three end level.
  await tapEveryFirstName(page);
  await follow(page, "Settle a tie");
  await see(page, "A tie to settle");
  await inspect(page, "tie");
  await settle(page);
  await press(page, PAIRING);

  await follow(page, "Match 4");
  await page.locator("#score").fill("37");
  await page.locator("#other_score").fill("61");
  await press(page, "Save the result");
  await see(page, "Set the board up like this");
  assert.equal(await page.locator(".burnt").count(), 2);
  await inspect(page, "burnt-game");
  await page.locator("#score").fill("4");
  await page.locator("#other_score").fill("94");
  await press(page, "Save the result");
  await see(page, "Champion");
}

test("a tie settled by lots leads to a burnt-house final", (t) =>
  playTiedGroupAndBurntFinal(t, async (page) => {
    await page.getByText("Settle it by lots", { exact: true }).click();
    await press(page, "Draw lots");
  }));

test("a tie settled by a play-off does too", (t) => playTiedGroupAndBurntFinal(t, settleByPlayOff));

test("a team match is lined up and entered board by board", async (t) => {
  const page = await newDivision(t, "Schools");
  await chooseFormat(page, "Team event");
  await page.getByLabel("about how many?").fill("2");
  await register(page, "A list of teams", ["Stars: Ana, Ben, Carla, Dan", "Moons: Ela, Fe, Gil"]);
  await press(page, PAIRING);
  await follow(page, "Match 1");
  await follow(page, "Line-ups");
  await inspect(page, "line-ups");
  const stars = page.locator("section", { hasText: "Stars" });
  await stars.getByLabel("Board 3").selectOption("Dan");
  await stars.getByRole("button").click();

  await follow(page, "Enter 3");
  for (const [board, winner] of [[3, "Dan (Stars)"], [1, "Ela (Moons)"], [2, "Ben (Stars)"]]) {
    await see(page, `Board ${board}, game 1: enter the result`);
    if (board === 2) await inspect(page, "team-match");
    await page.locator("#winner").getByLabel(winner).check();
    await press(page, "Save the result");
  }
  await see(page.locator(".champion"), "Stars");
});
