import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { pagesOf, quickBracket, see, start } from "./harness.js";

const PAPERS = { A4: { format: "A4" }, Letter: { format: "Letter" }, long: { width: "8.5in", height: "13in" } };

/** Prints the page on each size of paper, and returns how many sheets each takes. */
async function sheetsOf(page, name) {
  const counts = [];
  for (const [paper, size] of Object.entries(PAPERS)) {
    const pdf = await page.pdf(size);
    if (process.env.SCREENSHOTS) writeFileSync(join(process.env.SCREENSHOTS, `${name}-${paper}.pdf`), pdf);
    counts.push(pagesOf(pdf));
  }
  return counts;
}

test("each kind of paper fits its sheets on A4, Letter and long bond, in each language", async (t) => {
  const { link, open } = await start(t, "demo");
  const page = await open();
  await page.goto(link);
  await page.goto("/desk/events/2/cards");
  await page.getByRole("button", { name: "Make the cards to print" }).click();
  await see(page, "Table 6");
  const [found, expected] = [{}, {}];
  for (const language of ["en", "fil", "ceb"]) {
    await page.goto(`/desk/language?to=${language}`);
    for (const [name, path, sheets] of [
      ["scoresheet", "/desk/divisions/1/print/scoresheets", 1],
      ["scoresheet-katra", "/desk/divisions/3/print/scoresheets?blank=yes", 1],
      ["scoresheet-burnt", "/desk/divisions/4/print/scoresheets", 1],
      ["pairings", "/desk/divisions/5/print/pairings", 2],
      ["bracket", "/desk/divisions/1/print/bracket", 1],
      ["standings", "/divisions/5/standings", 1],
      ["rules", "/divisions/4/rules", 1],
      ["rules-katra", "/divisions/3/rules", 1],
      ["report", "/events/2/report", 4],
      ["report-to-sign", "/desk/events/2/print/report", 4],
      ["poster", "/desk/events/2/print/poster", 1],
      ["sign-up-poster", "/desk/divisions/1/print/poster", 1],
      ["strips", "/desk/divisions/1/print/strips?pitch=90", 1],
      ["cards", "/desk/events/2/print/cards", 2],
      ["certificates", "/desk/divisions/2/print/certificates", ".certificate"],
    ]) {
      await page.goto(path.startsWith("/desk") || language === "en" ? path : `/${language}${path}`);
      assert.equal(await page.locator("html").getAttribute("lang"), language, name);
      const count = typeof sheets === "number" ? sheets : await page.locator(sheets).count();
      found[`${name}-${language}`] = await sheetsOf(page, `${name}-${language}`);
      expected[`${name}-${language}`] = [count, count, count];
    }
  }
  assert.deepEqual(found, expected);
});

test("a scoresheet with the longest of names still takes one sheet", async (t) => {
  const { link, open } = await start(t, "serve");
  const page = await open();
  const school = "Paaralang Elementarya ng Halimbawang Barangay sa Malayong Bundok, Ikalawang Distrito";
  await quickBracket(page, link, ["Una", "Ikalawa"].map((name) => `Maria Concepcion de los Santos Halimbawa y Kunwari ${school.replace(",", "")} ${name}`));
  await page.goto("/desk/language?to=fil&back=/desk/divisions/1/print/scoresheets");
  await see(page, "Malayong Bundok");
  assert.deepEqual(await sheetsOf(page, "scoresheet-long"), [1, 1, 1]);
});

test("a large bracket prints by branches, and its results are typed from the keyboard alone", async (t) => {
  const { link, open } = await start(t, "serve");
  const page = await open();
  const players = Array.from({ length: 64 }, (_, index) => `Maria Concepcion Halimbawa ${index + 1}`);
  await quickBracket(page, link, players);
  await page.goto("/desk/divisions/1/print/scoresheets");
  assert.deepEqual(await sheetsOf(page, "scoresheets"), [32, 32, 32]);

  await page.goto("/desk/events/1/paper-results");
  for (const [number, keys, result] of [[2, "40\t58", "Halimbawa 33 wins 58–40"], [1, "w", "Halimbawa 1 wins"]]) {
    await page.locator("#number:focus").waitFor();
    await page.keyboard.type(`${number}\n`);
    await page.locator("#score:focus").waitFor();
    for (const key of `${keys}\n`) await page.keyboard.press({ "\t": "Tab", "\n": "Enter" }[key] ?? key);
    await see(page, result);
  }
  // Four branches and the last rounds, which fit under the fourth on the taller paper.
  await page.goto("/desk/divisions/1/print/bracket");
  assert.deepEqual(await sheetsOf(page, "bracket-64"), [4, 5, 4]);
});
