import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { apiOf, BINARY, createAccount, follow, inspect, PAIRING, PHONE, press, see, start } from "./harness.js";

const REGISTER = "tests/fixtures/lists/register-counted-totals.xlsx";
// Surnames, middle names, parents' names, a pupil's number and a birth date.
const PRIVATE = /halimbawa|kunwari|imbento|haka|likha|katha|gawagawa|900000000|2012-03-14/i;

/** Everything that links lead to from the front page, in every language. */
async function crawl(page, starts) {
  await page.goto("/");
  return page.evaluate(async (paths) => {
    const seen = new Map(paths.map((path) => [path, ""]));
    for (const path of seen.keys()) {
      const text = await (await fetch(path)).text();
      seen.set(path, text);
      for (const [, link] of text.matchAll(/href="(\/[^"#]*)/g)) {
        if (!seen.has(link) && !/^\/(desk|static)/.test(link)) seen.set(link, "");
      }
    }
    return [...seen];
  }, starts);
}

test("a class register goes in unchanged and is played to a champion, with no surname in public", async (t) => {
  const { link, open, folder } = await start(t, "serve");
  const desk = await open();
  await createAccount(desk, link);
  await desk.goto("/desk/events/new");
  await desk.getByLabel("Name of the event").fill("Sample Intramurals");
  await press(desk, "Save as a draft");
  await press(desk, "Publish");
  await follow(desk, "Add a division");
  await desk.getByLabel("Name of the division").fill("Grade 7");
  await desk.getByRole("checkbox", { name: /These are children/, checked: true }).waitFor();
  await press(desk, "Create the division");

  await follow(desk, "Import a spreadsheet");
  await desk.getByLabel("A file").setInputFiles(REGISTER);
  await press(desk, "Preview");
  await see(desk, "4 to register");
  await see(desk, "<-- TOTAL MALE");
  assert.equal(await desk.getByLabel("In public: KUNWARI,DAKILA, LIKHA").inputValue(), "Dakila K.");
  await inspect(desk, "register-preview");
  await press(desk, "Register them");
  await see(desk, "4 registered.");
  await inspect(desk, "register-entrants");
  await desk.goto("/desk/events/1/delegations");
  await desk.getByLabel("Delegation", { exact: true }).selectOption("Malapit");
  await desk.getByLabel("Its new name").fill("Gitna");
  await press(desk, "Save");
  await inspect(desk, "delegations");

  await follow(desk, "Check-in");
  for (const name of ["BAGWIS", "AMIHAN", "LIWAYWAY"]) {
    await desk.getByRole("button", { name: new RegExp(name) }).click();
    await desk.getByRole("button", { name: new RegExp(name), pressed: true }).waitFor();
  }
  await desk.getByLabel("Name", { exact: true }).fill("Dakila Kunwari");
  await press(desk, "Register and check in");
  await desk.getByLabel("Yes, the same person").check();
  await inspect(desk, "walk-in-perhaps");
  await press(desk, "Register and check in");
  await see(desk, "4 of 4 here");

  await desk.goto("/desk/divisions/1/draw");
  await press(desk, PAIRING);
  const winners = desk.locator("button[name=winner]").filter({ visible: true });
  while ((await winners.count()) > 0) {
    await Promise.all([desk.waitForEvent("load"), winners.first().click()]);
  }
  await see(desk, "Champion");
  await desk.goto("/desk/entrants/2");
  await inspect(desk, "entrant-edit");

  const phone = await open({ viewport: PHONE });
  const pages = await crawl(phone, ["/", "/events/1/screen", "/api/v1/divisions/1/entrants", "/api/v1/rankings/sungka"]);
  assert.ok(pages.length > 60, `only ${pages.length} pages`);
  const site = join(folder, "site");
  execFileSync(BINARY, ["publish", "1", site, "--db", join(folder, "test.db")]);
  pages.push(...readdirSync(site).map((name) => [name, readFileSync(join(site, name), "utf8")]));
  for (const [path, text] of pages) {
    // One of the made-up surnames is Filipino for "example".
    const found = (/^\/?fil/.test(path) ? text.replace(/halimbawa/gi, "") : text).match(PRIVATE);
    assert.equal(found?.[0], undefined, path);
  }
  await phone.goto("/divisions/1");
  assert.match(await phone.locator(".champion").innerText(), /(Bagwis H|Dakila K|Amihan I|Liwayway H)\./);
  await follow(phone, "Where do I play?");
  await inspect(phone, "register-find");
});

test("a children's team is corrected and moved, and one who waits is given a place at the door", async (t) => {
  const { link, open, folder } = await start(t, "serve");
  const desk = await open();
  await createAccount(desk, link);
  const post = apiOf(link, folder);
  await post("/events", { name: "Sample Meet", published: true });
  for (const [name, boards] of [["Grade 5 Teams", 2], ["Grade 6 Teams", 2], ["Singles", 1]]) {
    await post("/events/1/divisions", { name, boards, youth: true, stages: [{ format: "single-elimination" }] });
  }
  await post("/divisions/1/entrants", { name: "Sigay Stars", members: ["Mia Bugtng", "Tala Haka"] });
  for (const name of ["Ulan Likha", "Alon Katha"]) await post("/divisions/3/entrants", { name });

  await desk.goto("/desk/entrants/1");
  await desk.getByText("Correct a member's name").click();
  await desk.getByText("Move to another division").click();
  await inspect(desk, "team-edit");
  await desk.getByLabel("Member 1", { exact: true }).fill("Mia Bugtong");
  await desk.getByRole("button", { name: /^Save.*Member 1$/ }).click();
  await desk.getByText("Move to another division").click();
  await press(desk, "Move");
  await desk.getByRole("heading", { name: "Grade 6 Teams" }).waitFor();
  await see(desk, "Mia Bugtong (Mia B.)");

  await desk.goto("/desk/divisions/3/sign-ups");
  await desk.getByLabel("Most entrants").fill("2");
  await desk.locator("main button.primary").click();
  const parent = await open({ viewport: PHONE });
  await parent.goto("/divisions/3/sign-up");
  await parent.getByLabel("Player's name").fill("Liwayway Salawikain");
  await parent.getByLabel("Barangay, school or club").fill("Santo Niño Elementary School");
  await press(parent, "Join the waiting list");
  await see(parent, "number 1 on the waiting list");
  await desk.goto("/desk/divisions/3/draw");
  await inspect(desk, "draw-waiting");
  await desk.goto("/desk/events/1/check-in");
  await inspect(desk, "check-in-waiting");
  await desk.getByRole("button", { name: /Give a place/ }).click();
  await see(desk, "1 registered and checked in.");
  await parent.reload();
  await see(parent, "You have a place");

  await desk.goto("/desk/accounts");
  await desk.getByText("Change or remove an account").click();
  await inspect(desk, "accounts");
});
