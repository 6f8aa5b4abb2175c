// The pages that lean on scripts, in each of the three engines. `scripts/other-browsers` runs this.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { Builder, By, until } from "selenium-webdriver";

import { GAME, apiOf, serve } from "../harness.js";

const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
const QUIET = ["--disable-background-networking", "--disable-component-update", "--no-first-run", "--no-proxy-server"];
const ENGINES = {
  WebKit: ["WebKitWebDriver", { browserName: "MiniBrowser" }],
  Firefox: ["geckodriver", { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"], prefs: { "network.proxy.type": 0 } } }],
  Chromium: ["chromedriver", { browserName: "chrome", "goog:chromeOptions": { args: ["--headless", ...QUIET, ...asRoot] } }],
};

async function drive(t, program, capabilities) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  const address = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${address}/status`).catch(() => null))) await setTimeout(100);
  const starting = new Builder().usingServer(address).withCapabilities(capabilities).build();
  t.after(() => starting.quit().finally(() => driver.kill()));
  return starting;
}

for (const [engine, [program, capabilities]] of Object.entries(ENGINES)) {
  test(engine, async (t) => {
    const { link, folder, end } = await serve("serve");
    t.after(end);
    const [browser, api] = [await drive(t, program, capabilities), apiOf(link, folder)];
    const go = (path) => browser.get(new URL(path, link.replace("venue.test", "127.0.0.1")).href);
    const find = (selector) => browser.wait(until.elementLocated(selector.startsWith("/") ? By.xpath(selector) : By.css(selector)), 15_000, selector);
    const read = (selector) => browser.executeScript("return document.querySelector(arguments[0])?.innerText ?? ''", selector).catch(() => "");
    const see = (words, selector = "body") => browser.wait(async () => (await read(selector)).includes(words), 15_000, `no "${words}"`);
    const click = async (selector) => {
      const found = await browser.wait(until.elementIsVisible(await find(selector)), 15_000, selector);
      await browser.executeScript("arguments[0].scrollIntoView({ block: 'center' })", found);
      await found.click();
    };
    const type = async (selector, text) => (await find(selector)).sendKeys(text);
    const press = (name) => click(`//button[normalize-space()="${name}"][not(ancestor-or-self::*[@hidden])]`);

    await go(new URL(link).pathname);
    await type("#name", "Teacher Ana");
    await type("#password", "seven shells");
    await press("Create my account");
    await find("#names");
    await api("/events", { name: "Sample Cup", published: true });
    await api("/events/1/divisions", { name: "Open", opening: "alternating", stages: [{ format: "single-elimination" }] });
    for (const name of ["Ana", "Ben", "Cora", "Dan"]) await api("/divisions/1/entrants", { name: `${name} Sample` });

    await t.test("check-in", async () => {
      await go("/desk/events/1/check-in");
      await type("input[type=search]", "cora");
      await browser.wait(async () => !(await read("main")).includes("Ben Sample"), 15_000);
      await click("button[name=in]");
      await find("button[name=out]");
      assert.deepEqual((await api("/divisions/1/entrants")).map((one) => one.present), [false, false, true, false]);
    });
    await api("/divisions/1/draw", {});

    await t.test("the recorder", async () => {
      await go("/desk/matches/1/record/1");
      await click("[data-start=alternating]");
      for (const hole of ["S1", "S4", "N2"]) await click(`//div[contains(@class,"pits")]/button[small="${hole}"]`);
      await see("Dan Sample lifts pit 2", "#status");
      await click("[data-do=undo]");
      await see("Dan Sample to move", "#status");
      await browser.navigate().refresh();
      await see("S1", ".taps");
      assert.equal((await browser.findElements(By.css(".taps li"))).length, 2);
    });

    await t.test("the result form", async () => {
      await go("/desk/matches/2");
      await type("#score", "58");
      await (await find("#other_score")).clear();
      await type("#other_score", "40");
      await press("Save the result");
      await see("Ben Sample wins 58–40");
    });

    await t.test("live updates", async () => {
      await go("/divisions/1");
      await browser.executeScript("window.isSamePage = true");
      await api("/matches/1/games", { south: 1, north: 4, record: GAME });
      await see("60");
      assert.equal(await browser.executeScript("return window.isSamePage"), true);
    });

    await t.test("the replay", async () => {
      await go("/entries/2");
      await click("[data-action=next]");
      await see("Dan Sample lifts", "#player .story");
      await click("[data-action=last]");
      await see("Turn 25", "#player .story");
      assert.match(await (await find("#player .board svg")).getAttribute("aria-label"), /store holds 60/);
    });

    await t.test("the practice board", async () => {
      await go("/practice?board=beginners");
      await click(".targets a:nth-child(2) circle");
      await see("Computer lifts");
    });
  });
}
