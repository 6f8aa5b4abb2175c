import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { pagesOf, quickBracket, see, start } from "./harness.js";

/** Prints the page on both sizes of paper, and checks how many sheets it takes. */
async function prints(page, name, path, onA4, onLetter = onA4) {
  if (path) await page.goto(path);
  for (const [format, sheets] of [["A4", onA4], ["Letter", onLetter]]) {
    const pdf = await page.pdf({ format });
    if (process.env.SCREENSHOTS) writeFileSync(join(process.env.SCREENSHOTS, `${name}-${format}.pdf`), pdf);
    assert.equal(pagesOf(pdf), sheets, `${name} on ${format}`);
  }
}

test("each kind of paper fits its sheets on A4 and on Letter", async (t) => {
  const { link, open } = await start(t, "demo");
  const page = await open();
  await page.goto(link);
  for (const [name, path, sheets] of [
    ["scoresheet", "/desk/divisions/1/print/scoresheets", 1],
    ["scoresheet-katra", "/desk/divisions/3/print/scoresheets?blank=yes", 1],
    ["scoresheet-burnt", "/desk/divisions/4/print/scoresheets", 1],
    ["pairings", "/desk/divisions/5/print/pairings", 2],
    ["bracket", "/desk/divisions/1/print/bracket", 1],
    ["standings", "/divisions/5/standings", 1],
    ["rules", "/divisions/4/rules", 1],
    ["rules-katra", "/divisions/3/rules", 1],
    ["poster", "/desk/events/2/print/poster", 1],
    ["strips", "/desk/divisions/1/print/strips?pitch=90", 1],
  ]) {
    await prints(page, name, path, sheets);
  }
  await page.goto("/desk/events/2/cards");
  await page.getByRole("button", { name: "Make the cards to print" }).click();
  await see(page, "Table 6");
  await prints(page, "cards", null, 2);
});

test("a large bracket prints by branches, and its results are typed from the keyboard alone", async (t) => {
  const { link, open } = await start(t, "serve");
  const page = await open();
  const players = Array.from({ length: 64 }, (_, index) => `Maria Concepcion Halimbawa ${index + 1}`);
  await quickBracket(page, link, players);
  await prints(page, "scoresheets", "/desk/divisions/1/print/scoresheets", 32);

  await page.goto("/desk/events/1/paper-results");
  for (const [number, keys, result] of [[2, "40\t58", "Halimbawa 33 wins 58–40"], [1, "w", "Halimbawa 1 wins"]]) {
    await page.locator("#number:focus").waitFor();
    await page.keyboard.type(`${number}\n`);
    await page.locator("#score:focus").waitFor();
    for (const key of `${keys}\n`) await page.keyboard.press({ "\t": "Tab", "\n": "Enter" }[key] ?? key);
    await see(page, result);
  }
  // Four branches and the last rounds, which fit under the fourth on the taller paper.
  await prints(page, "bracket-64", "/desk/divisions/1/print/bracket", 4, 5);
});
