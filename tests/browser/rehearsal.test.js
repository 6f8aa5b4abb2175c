// A whole two-day festival. Each kind of action is done in the pages, and the bulk of the play through the API.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { BINARY, chooseFormat, createAccount, follow, inspect, PAIRING, PHONE, press, reach, see, start, tap, TAPS } from "./harness.js";

const [OPEN, JUNIORS, TEAMS, KATRA] = [1, 2, 3, 4];
const PLACES = ["Hilaga", "Timog", "Silangan", "Kanluran", "Gitna", "Dulo"];
const GIVEN = "Amihan Bagwis Dalisay Hiraya Kidlat Ligaya Marikit Niño Sinag Tala Ulan Yumi".split(" ");
const people = (count, surnames) =>
  Array.from({ length: count }, (_, at) => [GIVEN[at % 12], surnames[Math.floor(at / 12)], PLACES[at % 5]]);
const lines = (list) => list.map(([given, surname, place]) => `${given} ${surname}\t${place}`).join("\n");

function messySheet() {
  const rows = people(21, ["Bulilit", "Paslit"]).map(
    ([given, surname, place], at) => `${at + 1};  ${surname} ;${given};${place} ;${13 + (at % 15)}/06/2016`,
  );
  const heading = ["UNDER 12 ENTRY FORM;;;;", ";;;;", "No.;Last Name;First Name;School;Birthday"];
  return Buffer.from([...heading, ...rows, ";;;;", rows[3], "Prepared by: Teacher Ana;;;;"].join("\r\n"), "latin1");
}

/** A laptop's commands, and a client of its API that has the entrant registered first win every game. */
function robot({ link, folder }, token) {
  const run = (...words) => execFileSync(BINARY, words, { encoding: "utf8", env: { SUNGKAHAN_DB: join(folder, "test.db") } });
  token ??= run("token", "create", "Robot").trim();
  async function api(path, body) {
    const request = { method: body ? "POST" : "GET", body: JSON.stringify(body), headers: { authorization: `Bearer ${token}`, connection: "close" } };
    const reply = await fetch(`http://127.0.0.1:${new URL(link).port}/api/v1${path}`, request);
    assert.ok(reply.ok, `${path}: ${await reply.clone().text()}`);
    return reply.json();
  }
  const matches = (division) => api(`/divisions/${division}/matches`);
  const due = async (division) => (await matches(division)).filter((one) => one.next_game);
  async function play(division, wanted = () => true) {
    for (let ready; (ready = (await due(division)).filter(wanted)).length; ) {
      for (const { id, south, north, next_board: board, next_game: number } of ready) {
        const seats = { south: Math.min(south, north), north: Math.max(south, north) };
        await api(`/matches/${id}/games`, { ...seats, board, number, score: division === KATRA ? [64, 0] : [58, 40] });
      }
    }
  }
  const nameOf = async (division, id) => (await api(`/divisions/${division}/entrants`)).find((one) => one.id === id).name;
  return { run, token, api, matches, due, play, nameOf };
}

async function addDivision(page, name, choose) {
  await page.goto("/desk/events/1");
  await follow(page, "Add a division");
  await page.getByLabel("Name of the division").fill(name);
  await choose();
  await press(page, "Create the division");
}

/** A first draw goes by registration, so that every run plays the same festival. */
async function draw(page, { isFirst = true } = {}) {
  await follow(page, PAIRING);
  if (isFirst) {
    await page.getByText("Adjust the pairings").click();
    await page.getByLabel("As they were registered").check();
    await press(page, "Update the preview");
  }
  await press(page, PAIRING);
  await see(page, "The pairings are made.");
}

async function registerAndDraw(page, label, list) {
  await page.getByLabel(label).fill(list);
  await press(page, "Register the list");
  await draw(page);
}

async function enterCount(page, one, other, button = "Save the result") {
  await page.locator("#score").fill(String(one));
  await page.locator("#other_score").fill(String(other));
  await press(page, button);
}

async function setUp(desk, link) {
  await createAccount(desk, link);
  await desk.goto("/desk");
  await follow(desk, "New event");
  await desk.getByLabel("Name of the event").fill("Rehearsal Festival");
  await desk.getByText("Place and dates").click();
  await desk.getByLabel("First day").fill("2026-08-15");
  await desk.getByLabel("Last day").fill("2026-08-16");
  await press(desk, "Save as a draft");

  await addDivision(desk, "Open", async () => {
    await chooseFormat(desk, "Something else");
    const [groups, playOff] = [0, 1].map((index) => desk.locator(".stage").nth(index));
    await groups.getByLabel("Format").selectOption("Round robin, or groups");
    await groups.getByLabel("Groups", { exact: true }).fill("8");
    await groups.getByLabel("How many go on").fill("2");
    await playOff.getByLabel("Format").selectOption("Knockout");
    await playOff.getByLabel("Games in this stage's matches").fill("3");
    await playOff.getByLabel("Longer matches").selectOption("In the final");
    await playOff.getByLabel("Play them with burnt houses").check();
    await inspect(desk, "rehearsal-format");
  });
  await registerAndDraw(desk, "A list of names", lines(people(36, ["Halimbawa", "Kunwari", "Alamat"])));

  await addDivision(desk, "Under 12", async () => {
    await desk.getByLabel("about how many?").fill("21");
    await chooseFormat(desk, "One-day Swiss");
    await desk.getByLabel("These are children").check();
  });
  await follow(desk, "Import a spreadsheet");
  await desk.getByLabel("A file").setInputFiles({ name: "form.csv", mimeType: "text/csv", buffer: messySheet() });
  await press(desk, "Preview");
  await desk.getByRole("group", { name: /Row 26/ }).getByLabel("The same person").check();
  await press(desk, "Check again");
  await see(desk, "21 to register");
  await press(desk, "Register them");
  await draw(desk);

  await addDivision(desk, "Teams", async () => {
    await desk.getByLabel("about how many?").fill("6");
    await chooseFormat(desk, "Team event");
  });
  const teams = PLACES.map((place) => `${place}: ${GIVEN.slice(0, 3).map((given) => `${given} Taga${place}`).join(", ")}`);
  await registerAndDraw(desk, "A list of teams", teams.join("\n"));

  await addDivision(desk, "Katra", async () => {
    await chooseFormat(desk, "Festival knockout");
    await desk.getByText("Game and house rules").click();
    await desk.getByLabel("Katra Boaoaka").check();
  });
  await registerAndDraw(desk, "A list of names", lines(people(8, ["Gawagawa"])));

  await desk.goto("/desk/events/1");
  await press(desk, "Publish");
  await follow(desk, "Add tables");
  await desk.getByLabel("How many tables?").fill("8");
  await press(desk, "Save");
}

async function recordThroughALostConnection(desk, phone, { due }) {
  await follow(desk, "People");
  await follow(desk, "Table cards");
  await press(desk, "Make the cards to print");
  const { table, url } = (await due(OPEN)).find((one) => one.table);
  await phone.goto("/card");
  await phone.getByLabel("The code on the card").fill(await desk.locator(".code").nth(table - 1).textContent());
  await press(phone, "Go on");
  await phone.getByLabel("Your name").fill("Tita Vol");
  await press(phone, "Score this table");
  await follow(phone, "Record a game");
  await press(phone, "Both at once, in step");
  await tap(phone, TAPS.slice(0, 20));
  await see(phone, "All saved.");
  await phone.context().setOffline(true);
  await tap(phone, TAPS.slice(20));
  await see(phone, `Taps not saved yet: ${TAPS.length - 20}.`);
  await phone.context().setOffline(false);
  await phone.locator("#count-0").fill("60");
  await phone.locator("#count-1").fill("38");
  await phone.locator("#count .primary").click();
  await press(phone, "Both agree: save it");
  await phone.goto(url);
  await see(phone, /^Verified$/);
}

async function mishapsInTheGroups(desk, { api, due, nameOf }) {
  await desk.goto(`/desk/divisions/${OPEN}/entrants`);
  await desk.getByLabel("Name", { exact: true }).fill("Huli Dumating");
  await press(desk, "Register");
  await see(desk, /Huli Dumating is registered, in Group [A-H]\./);
  await see(desk, "37 entrants");

  const [missed, level] = (await due(OPEN)).slice(-2);
  await desk.goto(`/desk/matches/${missed.id}`);
  await desk.getByText("Forfeit, resignation or disqualification").click();
  await press(desk, `${await nameOf(OPEN, missed.north)} is absent`);
  await desk.goto(`/desk/matches/${level.id}`);
  await enterCount(desk, 49, 49);
  const results = [missed, level].map(async ({ id }) => (await api(`/matches/${id}/games`)).map((game) => [game.ending, game.winner]));
  assert.deepEqual(await Promise.all(results), [[["forfeit", missed.south]], [["played", "draw"]]]);

  const before = (await due(OPEN)).length;
  await desk.goto(`/desk/divisions/${OPEN}/withdrawals`);
  await desk.getByLabel("Tala Kunwari").check();
  await press(desk, "Withdraw");
  await see(desk, "Their walkovers become matches");
  assert.ok((await due(OPEN)).length < before);
  await desk.getByLabel("Tala Kunwari").check();
  await press(desk, "Reinstate");
  assert.equal(await desk.getByRole("button", { name: "Reinstate" }).count(), 0);
  assert.equal((await due(OPEN)).length, before);
}

async function wrongWinnerFoundTwoRoundsLater(desk, { due, matches, play }) {
  const [wrong] = await due(KATRA);
  await play(KATRA);
  await desk.goto(`/desk/matches/${wrong.id}`);
  await follow(desk, "Correct or remove");
  await desk.getByLabel("Reason for the correction").fill("The sheet was read upside down.");
  await enterCount(desk, 0, 64, "Save the correction");
  await see(desk, "3 results no longer have a place");
  await inspect(desk, "rehearsal-voiding");
  await press(desk, "Void them and save");
  await see(desk, "The sheet was read upside down.");
  assert.equal((await matches(KATRA)).find(({ id }) => id === wrong.id).winner, wrong.north);
  await play(KATRA);
}

async function protestAndRuling(desk, { matches }) {
  const disputed = (await matches(JUNIORS)).find((one) => one.status === "done");
  await desk.goto(`/desk/matches/${disputed.id}`);
  await follow(desk, "File a protest");
  await desk.getByRole("radio").last().check();
  await desk.getByLabel("Their statement").fill("A shell rolled under the table.");
  await press(desk, "File the protest");
  await follow(desk, "Rule on it");
  await desk.locator("[name=decision][value=stands]").check();
  await desk.locator("[name=common_stands]").first().check();
  await press(desk, "Preview the ruling");
  await press(desk, "Save the ruling");
  await follow(desk, "Read or print the ruling");
}

async function plugInStick(desk, { folder }) {
  const stick = join(folder, "stick");
  mkdirSync(stick);
  await desk.goto("/desk/backups");
  await desk.getByLabel("Also back up to").fill(stick);
  await press(desk, "Save");
  await desk.getByRole("status").waitFor();
  return stick;
}

async function playOff(desk, { due, play }) {
  await desk.goto(`/desk/divisions/${OPEN}`);
  await follow(desk, "Pairings");
  const lots = desk.getByText("Settle it by lots");
  for (await desk.waitForLoadState(); await lots.count(); await desk.waitForLoadState()) {
    await lots.first().click();
    await Promise.all([desk.waitForEvent("load"), press(desk, "Draw lots")]);
  }
  await press(desk, PAIRING);
  await see(desk, "The pairings are made.");
  const [first] = await due(OPEN);
  await desk.goto(`/desk/matches/${first.id}`);
  await enterCount(desk, 40, 58);
  await see(desk, "Game 2: enter the result");
  await play(OPEN, (one) => one.round < 4);

  const [final] = await due(OPEN);
  await desk.goto(`/desk/matches/${final.id}`);
  await enterCount(desk, 37, 61);
  await see(desk, "Crossed pits are burnt.");
  await enterCount(desk, 4, 94);
  await see(desk, "Champion");
}

/** Each delegation's gold, silver and bronze, worked out from the API's standings. */
async function medalsDue({ api }) {
  const tally = {};
  for (const division of [OPEN, JUNIORS, TEAMS, KATRA]) {
    const entrants = await api(`/divisions/${division}/entrants`);
    for (const { rank, entrant } of (await api(`/divisions/${division}/standings`)).filter((row) => row.rank <= 3)) {
      const { delegation, name } = entrants.find(({ id }) => id === entrant);
      (tally[delegation ?? name] ??= [0, 0, 0])[rank - 1]++;
    }
  }
  return tally;
}

async function medalsShown(page) {
  await page.locator(".tally").waitFor();
  const rows = await page.locator("table tbody tr").all();
  const read = async (row) => [await row.locator("th").innerText(), (await row.locator("td").allInnerTexts()).slice(1, 4).map(Number)];
  return Object.fromEntries((await Promise.all(rows.map(read))).filter(([, medals]) => medals.some(Boolean)));
}

test("a two-day festival reaches its medal tally through every mishap, and passes its audit", async (t) => {
  const laptop = await start(t, "serve");
  const site = join(laptop.folder, "site");
  let desk = await laptop.open();
  await setUp(desk, laptop.link);
  let bulk = robot(laptop);
  await recordThroughALostConnection(desk, await laptop.open({ viewport: PHONE }), bulk);
  await mishapsInTheGroups(desk, bulk);
  await desk.goto("/desk/events/1");
  await inspect(desk, "rehearsal-desk");
  await bulk.play(OPEN);
  await wrongWinnerFoundTwoRoundsLater(desk, bulk);
  await bulk.play(JUNIORS);
  await protestAndRuling(desk, bulk);
  const stick = await plugInStick(desk, laptop);

  await desk.goto("/desk/events/1");
  await press(desk, "Pause calling");
  await see(desk, "Calling is paused.");
  await laptop.stop();
  laptop.restart();
  await reach(desk, "/desk/events/1");
  await press(desk, "Call automatically");
  await see(desk, "Forfeit possible in:");
  await desk.goto(`/desk/divisions/${JUNIORS}`);
  await draw(desk, { isFirst: false });
  await bulk.play(JUNIORS);
  await desk.goto(`/desk/matches/${(await bulk.due(TEAMS))[0].id}`);
  await enterCount(desk, 50, 48);
  await bulk.play(TEAMS);
  await desk.goto("/desk/backups");
  await press(desk, "Back up now");
  await desk.getByRole("status").waitFor();
  const fingerprint = (await bulk.api("/events/1/archive")).fingerprint;
  await laptop.crash();

  const spare = await start(t, "serve");
  desk = await spare.open();
  await desk.goto(spare.link);
  await desk.getByText("Restore a backup").click();
  const newest = readdirSync(stick, { recursive: true }).filter((name) => name.endsWith(".db")).sort().at(-1);
  await desk.getByLabel("The backup").setInputFiles(join(stick, newest));
  await press(desk, "Restore");
  await see(desk, "The backup is restored.");
  await desk.getByLabel("Name").fill("Teacher Ana");
  await desk.getByLabel("Password").fill("seven shells");
  await press(desk, "Sign in");
  await see(desk, "Rehearsal Festival");
  await plugInStick(desk, spare);
  bulk = robot(spare, bulk.token);
  for (let round = 3; round <= 6; round++) {
    await bulk.api(`/divisions/${JUNIORS}/draw`, {});
    await bulk.play(JUNIORS);
  }
  await playOff(desk, bulk);

  const tally = await medalsDue(bulk);
  assert.equal(Object.values(tally).reduce((golds, [gold]) => golds + gold, 0), 4);
  await desk.goto("/desk/events/1");
  await inspect(desk, "rehearsal-finished");
  await desk.goto("/events/1/medals");
  await inspect(desk, "rehearsal-medals");
  assert.deepEqual(await medalsShown(desk), tally);

  bulk.run("publish", "1", site);
  await desk.goto(pathToFileURL(join(site, "index.html")).href);
  await follow(desk, "Medals");
  assert.deepEqual(await medalsShown(desk), tally);
  await follow(desk, "Check these results");
  const archive = await desk.getByRole("link", { name: "Download the archive" }).evaluate((link) => link.href);
  // It exits with 0 only if the log still holds what the first laptop had.
  bulk.run("audit", fileURLToPath(archive), "--fingerprint", fingerprint);
});
