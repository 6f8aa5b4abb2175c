// How many presses and words the usual paths take, on a small phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { apiOf, chooseLanguage, createAccount, inspect, see, start } from "./harness.js";

const SMALL_PHONE = { width: 360, height: 640 };
const GIVEN = "Ana Ben Cita Dodo Ella Fely Gino Hana Ivo Jun Kaye Lito".split(" ");
const NAMES = new Set([...GIVEN, "Santos", "Reyes", "S", "R", "Toril", "Bago", "Palaro", "Juniors", "Seniors", "Sungkahan"]);
const list = (surname) => GIVEN.map((given, at) => `${given} ${surname}\t${at % 2 ? "Toril" : "Bago"}`).join("\n");

/** The words that can be seen from the top of the page down to `bottom`. */
function wordsAbove(bottom) {
  const [walker, range, words] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), document.createRange(), []];
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    if (parent.closest(".sr, .skip, textarea, select") || !parent.checkVisibility()) continue;
    range.selectNode(node);
    const { top, width } = range.getBoundingClientRect();
    if (width > 0 && top + scrollY < bottom) words.push(node.data);
  }
  for (const select of document.querySelectorAll("select")) {
    if (select.checkVisibility() && select.getBoundingClientRect().top + scrollY < bottom) words.push(select.selectedOptions[0].text);
  }
  return words.join(" ").match(/\p{L}[\p{L}'’-]*/gu) ?? [];
}

/**
 * Counts each page once, from its top down to the last thing pressed on it, and never less than its first screen.
 * Names and numbers are not words.
 */
function path(page, t) {
  const passed = [];
  let [presses, here] = [0, []];
  async function read(target) {
    await target.waitFor();
    const bottom = await target.evaluate((element) => element.getBoundingClientRect().bottom + scrollY);
    here = (await page.evaluate(wordsAbove, Math.max(bottom, SMALL_PHONE.height))).filter((word) => !NAMES.has(word));
  }
  return {
    read,
    async press(target, { leaves = true } = {}) {
      await read(target);
      presses++;
      // A tap that follows another at once is taken for a slip.
      await page.waitForTimeout(750);
      await Promise.all([leaves && page.waitForEvent("load"), target.click()]);
      if (leaves) passed.push(...here.splice(0));
    },
    holds(mostPresses, mostWords) {
      const words = [...passed, ...here];
      t.diagnostic(`${presses} presses, ${words.length} words`);
      assert.ok(presses <= mostPresses, `${presses} presses`);
      assert.ok(words.length <= mostWords, `${words.length} words: ${words.join(" ")}`);
    },
  };
}

const link = (page, name) => page.getByRole("link", { name }).first();
const button = (page, name) => page.getByRole("button", { name }).first();

async function startsInTopHalf(target) {
  const top = await target.first().evaluate((element) => element.getBoundingClientRect().top + scrollY);
  assert.ok(top < SMALL_PHONE.height / 2, `${target} starts at ${top} px on ${target.page().url()}`);
}

test("the usual paths keep to their presses and words", async (t) => {
  const { link: setUp, open, folder } = await start(t, "serve");
  const page = await open({ viewport: SMALL_PHONE });
  await createAccount(page, setUp);

  await t.test("twelve names to a published bracket", async (t) => {
    await page.goto("/desk");
    const walk = path(page, t);
    await walk.press(link(page, "Quick bracket"));
    await page.getByLabel("Title").fill("Palaro");
    await page.getByRole("textbox", { name: "Players" }).fill(list("Santos"));
    await see(page, "Keep schools apart");
    await walk.press(button(page, "Make the bracket"));
    await walk.read(page.locator(".match").first());
    walk.holds(2, 100);
    assert.equal((await apiOf(setUp, folder)("/events/1")).published, true);
  });

  await t.test("a winner from the desk, with no tables", async (t) => {
    await page.goto("/desk/events/1");
    const walk = path(page, t);
    await walk.press(link(page, "Enter results"));
    await walk.press(page.locator("button.seat").first());
    await see(page, "Undo");
    walk.holds(2, 60);
  });

  await t.test("an event of two divisions on four tables", async (t) => {
    await page.goto("/desk");
    const walk = path(page, t);
    await walk.press(link(page, "New event"));
    await page.getByLabel("Name of the event").fill("Palaro");
    await page.getByLabel("Tables").fill("4");
    for (const [name, surname] of [["Juniors", "Santos"], ["Seniors", "Reyes"]]) {
      const division = page.locator("section.panel").last();
      await division.getByLabel("Name of the division").fill(name);
      await division.getByRole("textbox", { name: "Players" }).fill(list(surname));
      await see(division, "It gives everyone the most matches");
      await walk.press(division.getByLabel("Keep schools apart"), { leaves: false });
      if (name === "Juniors") await walk.press(button(page, "Add another division"));
    }
    await inspect(page, "event-new-filled");
    await walk.press(button(page, "Pair and publish"));
    await walk.read(link(page, "Enter results"));
    walk.holds(8, 350);
    assert.equal(await page.locator(".table-grid .versus").count(), 4);
    await inspect(page, "today");
  });

  await t.test("a parent finds a child's table", async (t) => {
    const called = await page.locator("#table-3 .versus strong").first().textContent();
    await page.goto("/desk/events/2/print/poster");
    const address = new URL((await page.locator("main").textContent()).match(/http:\S+\/find/)[0]).pathname;
    const phone = await open({ viewport: SMALL_PHONE });
    await phone.goto(address);
    const walk = path(phone, t);
    await walk.press(phone.getByRole("searchbox"), { leaves: false });
    await phone.keyboard.type(called);
    await walk.read(phone.locator(".entry:visible").getByText("Table 3"));
    walk.holds(1, 60);
  });

  await t.test("a winner from the desk, at a table", async (t) => {
    await page.goto("/desk/events/2");
    const walk = path(page, t);
    await walk.press(page.locator("#table-1").getByText("Who won?"), { leaves: false });
    await walk.press(button(page.locator("#table-1"), /wins/));
    await see(page, "Undo");
    walk.holds(2, 60);
  });
});

test("each page's own work starts in the top half, under one row of tabs, in every language", async (t) => {
  const { link, open } = await start(t, "demo");
  const page = await open({ viewport: SMALL_PHONE });
  await page.goto(link);
  const works = {
    "/desk/events/2": ".division-rows > li, form.callout",
    "/desk/events/2/check-in": "#q",
    "/desk/divisions/1": ".match",
    "/desk/divisions/5": ".match",
    "/desk/divisions/1/entrants": ".who",
    "/events/2": "#sought",
    "/events/2/find": "#sought",
    "/divisions/1": ".calls li, .match",
    "/divisions/5": ".calls li, .match",
    "/divisions/5/standings": ".standings .who",
  };
  for (const language of ["en", "fil", "ceb"]) {
    await page.goto(`/desk/language?to=${language}`);
    for (const [address, work] of Object.entries(works)) {
      await page.goto(address.startsWith("/desk") || language === "en" ? address : `/${language}${address}`);
      await startsInTopHalf(page.locator(work));
      const tops = await page.locator(".tabs a").evaluateAll((tabs) => tabs.map((tab) => tab.offsetTop));
      assert.equal(new Set(tops).size, 1, page.url());
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), SMALL_PHONE.width, page.url());
    }
  }
});

test("a visitor's language is remembered, until they choose English", async (t) => {
  const { open } = await start(t, "demo");
  const page = await open({ viewport: SMALL_PHONE });
  await page.goto("/events/2");
  await chooseLanguage(page, "Cebuano");
  await page.goto("/events/2/find?name=ana", { waitUntil: "commit" });
  await page.waitForURL("/ceb/events/2/find?name=ana");
  assert.equal(await page.getByRole("searchbox").inputValue(), "ana");
  await chooseLanguage(page, "English");
  await page.goto("/divisions/1");
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
});
