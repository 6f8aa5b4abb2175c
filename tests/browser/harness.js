// The real binary and a real Chromium. Set SCREENSHOTS to a folder to keep a picture of each page.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };
export const PROJECTOR = { width: 1920, height: 1080 };
export const BINARY = process.env.SUNGKAHAN_BINARY ?? "target/debug/sungkahan";

// South wins 60–38. In the second, move 12 is from an empty pit.
export const GAME =
  "1. S1-6 & N1-6 2. N6-7-6 3. S6-6-3 4. N3 5. S1-7-7 6. N4-7 7. S7 8. N3 9. S3 10. N5-1 11. S6-3 12. N3 " +
  "13. S2 14. N7 15. S2-4 16. N1 17. S2-1-3 18. N7-2 19. S5 20. N5-7-4 21. S6 22. N6 23. S2 " +
  "24. N3-7-1-5-3-5-7 25. S1-2-3-4-5-6-7";
export const MISCOPIED = GAME.replace("5. S1-7-7", "5. S3-7-7");

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Its headless shell, if that is installed, takes a quarter less work. */
function findChromium() {
  const onPath = ["chromium-headless-shell", "chromium"].flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("Install chromium, or set CHROMIUM.");
}

/** Runs `sungkahan serve` or `demo`. `link` is the one that it printed for the desk. */
export async function serve(command) {
  const folder = mkdtempSync(join(tmpdir(), "sungkahan-"));
  const run = (address) =>
    spawn(BINARY, [command, "--listen", address], {
      env: { ...process.env, SUNGKAHAN_DB: join(folder, "test.db") },
      stdio: ["ignore", "pipe", "inherit"],
    });
  let server = run("127.0.0.1:0");
  const stop = async (signal) => {
    if (server.exitCode === null && server.signalCode === null && server.kill(signal)) await once(server, "exit");
  };
  let link;
  for await (const line of createInterface(server.stdout)) {
    link ??= line.match(/http:\S+\/desk\/\S+/)?.[0].replace("127.0.0.1", "venue.test");
    if (line.includes("Ctrl+C")) break;
  }
  assert.ok(link, "the server printed no link");

  const crash = () => stop("SIGKILL");
  const restart = () => (server = run(`127.0.0.1:${new URL(link).port}`));
  const end = () => stop().then(() => rmSync(folder, { recursive: true }));
  return { link, stop, crash, restart, end, folder };
}

/** The same with a browser, until the test ends. */
export async function start(t, command) {
  const server = await serve(command);
  // Localhost is a secure context and a venue's network is not, so pages are reached by another name.
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--host-resolver-rules=MAP venue.test 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"],
  });
  const complaints = [];
  t.after(async () => {
    await browser.close();
    await server.end();
    assert.deepEqual(complaints, []);
  });

  async function open(options = {}) {
    const context = await browser.newContext({ baseURL: new URL(server.link).origin, viewport: DESKTOP, ...options });
    const page = await context.newPage();
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) complaints.push(message.text());
    });
    return page;
  }
  return { ...server, open };
}

/** Sends to the API of a server that `start` began, as a new administrator. */
export function apiOf(link, folder) {
  const token = execFileSync(BINARY, ["token", "create", "Robot", "--db", join(folder, "test.db")]).toString().trim();
  return async (path, body, method = body ? "POST" : "GET") => {
    const address = new URL(`/api/v1${path}`, link.replace("venue.test", "127.0.0.1"));
    const reply = await fetch(address, { method, headers: { authorization: `Bearer ${token}` }, body: JSON.stringify(body) });
    const text = await reply.text();
    assert.ok(reply.ok, text);
    return text && JSON.parse(text);
  };
}

export const TAPS = GAME.match(/[SN][\d-]+/g).flatMap((turn) => turn.match(/\d/g).map((pit) => turn[0] + pit));

export async function tap(page, holes) {
  for (const hole of holes) await page.locator(".pits button", { has: page.getByText(hole, { exact: true }) }).click();
}

/** Opens a page of a server that is still starting. */
export async function reach(page, address) {
  while (!(await page.goto(address).catch(() => null))) await page.waitForTimeout(200);
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const follow = (page, name) => page.getByRole("link", { name, exact: true }).first().click();
/** The button, or the link, that pairs the next round or stage. */
export const PAIRING = /^(Make the (bracket|groups)|Pair (everyone|round \d+))$/;

export async function chooseLanguage(page, name) {
  await page.locator(".languages summary").click();
  await Promise.all([page.waitForEvent("load"), follow(page, name)]);
}

export async function chooseFormat(page, name) {
  await page.getByText("Choose another format").click();
  await page.getByRole("radio", { name: new RegExp(`^${name}`) }).check();
}

export const see = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor();

/** Checks the page as it stands, on a dark phone and a light desktop: no sideways scroll, nothing from axe. */
export async function inspect(page, name) {
  const before = page.viewportSize();
  await page.waitForLoadState();
  await page.evaluate(`if (!window.axe) { ${AXE} }`);
  for (const [size, colorScheme] of [[PHONE, "dark"], [DESKTOP, "light"]]) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    await picture(page, name);
    const where = `${name} at ${size.width} px`;
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), size.width, `${where} scrolls sideways`);
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], where);
  }
  if (process.env.SCREENSHOTS) {
    await page.setViewportSize(PROJECTOR);
    await picture(page, name);
  }
  await page.setViewportSize(before);
}

export async function picture(page, name) {
  const { SCREENSHOTS: folder } = process.env;
  if (folder) await page.screenshot({ path: join(folder, `${name}-${page.viewportSize().width}.png`), fullPage: true });
}

export async function createAccount(page, link) {
  await page.goto(link);
  await page.getByLabel("Your name").fill("Teacher Ana");
  await page.getByLabel("Choose a password").fill("seven shells");
  await press(page, "Create my account");
}

/** Makes the first account and a bracket of these players in this order. */
export async function quickBracket(page, link, players, { areChildren = true } = {}) {
  await createAccount(page, link);
  await page.getByLabel("Title").fill("Grade 5 Cup");
  await page.getByLabel("Players", { exact: true }).fill(players.join("\n"));
  await page.getByLabel("Shuffle").uncheck();
  await page.getByLabel("These are children").setChecked(areChildren);
  await press(page, "Make the bracket");
}

export const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;
