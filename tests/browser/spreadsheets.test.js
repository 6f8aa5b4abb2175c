import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { follow, inspect, press, quickBracket, see, start } from "./harness.js";

const FORM = `Sample Cup entry form
No.;Surname;First name;Kampo;Category;Birthday
1;Halimbawa;Niño;Toril;Juniors;03/04/2012
2;Kunwari;<b>Bagwis</b>;Toril;Under-12;13/04/2013
3;;;Buhangin;Juniors;
4;Alamat;Tala;Buhangin;Juniors;
5;Gawagawa;Ulan;Buhangin;Juniors;
Prepared by: Teacher Ana`;

test("a messy form is previewed, put right, imported and exported", async (t) => {
  const { link, open } = await start(t, "serve");
  const page = await open();
  await quickBracket(page, link, ["Ana", "Ben"]);
  await page.goto("/desk/events/1/divisions/new");
  await page.getByLabel("A name for the bracket").fill("Grade 5");
  await page.getByLabel("Name of the division").fill("Under 12");
  await page.locator("main button.primary").last().click();
  await follow(page, "Import a spreadsheet");
  await inspect(page, "import");
  await press(page, "Preview");
  await see(page, "There are no names in this");

  const file = { name: "form.csv", mimeType: "text/csv", buffer: Buffer.from(FORM, "latin1") };
  await page.getByLabel("A file").setInputFiles(file);
  await press(page, "Preview");
  await see(page, "3 rows need your answer");
  await inspect(page, "import-problems");
  await page.getByLabel("“Juniors” goes to").selectOption("Under 12");
  await press(page, "Update the preview");
  await see(page, "It has no name");
  await see(page, "4 to register");

  // A choice that has not been previewed registers nobody.
  await page.getByLabel("Kampo").selectOption("Delegation");
  await press(page, "Register them");
  await see(page, "How the list is read has changed");
  await inspect(page, "import-preview");
  await page.getByLabel("Leave out Row 7").check();
  await press(page, "Register them");
  await see(page, "3 registered.");
  await see(page, "<b>Bagwis</b> Kunwari");
  await inspect(page, "imported");

  await page.goto("/desk/events/1");
  await follow(page, "Print and share");
  await follow(page, "Export");
  await inspect(page, "export");
  const saving = page.waitForEvent("download");
  await follow(page.getByRole("region", { name: "Under 12" }), "Entrants");
  const saved = await saving;
  assert.equal(saved.suggestedFilename(), "division-2-entrants.csv");
  const csv = readFileSync(await saved.path(), "utf8");
  assert.match(csv, /1,"Niño Halimbawa","Toril"/);

  await page.goto("/desk/divisions/2/import");
  await page.getByLabel("Or cells").fill("Tala Alamat\tBuhangin\nSinag Alamat\tBuhangin");
  await press(page, "Preview");
  await press(page, "Register them");
  await see(page, "1 registered. 1 already on the list.");
});
