import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { BINARY, chooseLanguage, follow, GAME, inspect, pagesOf, PHONE, picture, press, PROJECTOR, quickBracket, see, start } from "./harness.js";

test("the crowd finds its way, in its language, and the big screen runs by itself", async (t) => {
  const { link, open } = await start(t, "demo");
  const desk = await open();
  await desk.goto(link);
  await desk.goto("/desk/events/2/look");
  await desk.getByLabel("Accent colour").fill("#ffd500");
  await press(desk, "Save");
  await desk.getByLabel("A picture").setInputFiles("tests/fixtures/logo.png");
  await press(desk, "Upload");
  await inspect(desk, "look");
  await desk.goto("/desk/events/2/share");
  await inspect(desk, "share");
  await desk.goto("/desk/divisions/2/print/certificates");
  await inspect(desk, "certificates");
  assert.equal(pagesOf(await desk.pdf({ preferCSSPageSize: true })), 3);

  const phone = await open({ viewport: PHONE, locale: "ceb-PH" });
  await phone.goto("/");
  await follow(phone, "Basaha kini sa Cebuano");
  await follow(phone, "Sample Harvest Festival");
  await inspect(phone, "event-ceb");
  await follow(phone, "Asa ko modula?");
  await phone.getByRole("searchbox").fill("NINO hiraya");
  const found = phone.locator("[data-words]:visible");
  // The divisions in which a player is due soonest come first.
  assert.deepEqual(await found.locator(".mark").allTextContents(), ["Barangay Teams", "Rapid Swiss", "Open"]);
  await inspect(phone, "find");
  await phone.getByRole("searchbox").fill("kidlat bulilit");
  await follow(found, "Kidlat B. Example Central School");
  await inspect(phone, "entrant-ceb");
  await follow(phone, "Ipakita sa mga match");
  await phone.locator(".followed").first().waitFor();
  await chooseLanguage(phone, "English");
  for (const [name, path] of Object.entries({
    medals: "/events/2/medals",
    delegation: "/delegations/1",
    report: "/events/2/report",
    lesson: "/learn/sungka",
    "lesson-katra": "/fil/learn/katra-boaoaka",
    embedded: "/embed/divisions/1",
    screen: "/events/2/screen",
  })) {
    await phone.goto(path);
    await inspect(phone, name);
  }

  const screen = await open({ viewport: PROJECTOR });
  await screen.clock.install();
  await screen.goto("/events/2/screen");
  await screen.locator("#watching .board").waitFor({ state: "attached" });
  const [slide, seen, places] = [screen.locator(".slide:visible"), new Set(), new Set()];
  for (let turn = 0; !seen.has("tally") && turn < 60; turn++) {
    const id = await slide.getAttribute("id");
    assert.ok(await slide.evaluate((it) => it.scrollHeight <= it.clientHeight), `${id} is cut off`);
    if (!seen.has(id)) await picture(screen, `slide-${id}`);
    if (id === "standings-5-1") for (const row of await slide.locator("tbody tr:visible").allTextContents()) places.add(row);
    seen.add(id);
    await screen.clock.fastForward(id === "live" ? 25_000 : 9_000);
  }
  for (const id of ["calls", "announcements", "live", "podium-2", "tally"]) assert.ok(seen.has(id), id);
  assert.equal(places.size, 11);
});

test("a live bracket keeps the reader's place, and its static site works from disk", async (t) => {
  const { link, open, folder } = await start(t, "serve");
  const desk = await open();
  await quickBracket(desk, link, Array.from({ length: 128 }, (_, at) => `Player ${at + 1}`));
  const page = await open({ viewport: { width: 800, height: 500 } });
  await page.goto("/divisions/1");
  await page.getByLabel("Follow an entrant").selectOption("Player 128");
  await follow(page, "Section 2");
  assert.match(page.url(), /#follow-128$/);
  await follow(page, "Section 1");
  await inspect(page, "bracket-section");
  const far = page.getByRole("link", { name: "Match 99", exact: true });
  await far.focus();
  const where = () => page.evaluate(() => [scrollY, document.querySelector(".bracket").scrollLeft]);
  const before = await where();
  assert.ok(before[0] > 0);

  await desk.goto("/desk/matches/1");
  await desk.getByLabel("The moves (optional)").fill(GAME);
  await desk.getByLabel("Player 1 is S").check();
  await press(desk, "Save the result");
  await page.locator("#match-1 .won").waitFor();
  assert.deepEqual(await where(), before);
  assert.ok(await far.evaluate((it) => it === document.activeElement));
  assert.equal(await page.locator(".followed").count(), 1);

  const site = join(folder, "site");
  const publish = () => execFileSync(BINARY, ["publish", "2", site, "--db", join(folder, "test.db")], { stdio: "pipe" });
  await desk.goto("/desk/quick");
  await desk.getByLabel("Title").fill("Small Cup");
  await desk.getByLabel("Players", { exact: true }).fill("Ana\nBen");
  await desk.getByLabel("Shuffle").uncheck();
  await press(desk, "Make the bracket");
  await desk.goto("/desk/matches/128");
  await desk.getByLabel("The moves (optional)").fill(GAME);
  await desk.getByLabel("Ana is S").check();
  await press(desk, "Save the result");
  mkdirSync(site);
  writeFileSync(join(site, "CNAME"), "cup.example");
  publish();
  publish();
  assert.ok(existsSync(join(site, "CNAME")));
  await page.goto(pathToFileURL(join(site, "index.html")).href);
  await chooseLanguage(page, "Filipino");
  await page.locator("a.over").click();
  await page.locator('[data-action="last"]').click();
  await see(page.locator("#player"), "60");
});
