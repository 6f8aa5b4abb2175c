import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

import { BINARY, inspect, press, quickBracket, see, start } from "./harness.js";

test("restoring shows its progress, and survives a wrong file and a lost connection", async (t) => {
  const first = await start(t, "serve");
  await quickBracket(await first.open(), first.link, ["Ana", "Ben"]);
  const backup = join(first.folder, "copy.db");
  execFileSync(BINARY, ["backup", backup, "--db", join(first.folder, "test.db")]);

  const spare = await start(t, "serve");
  const page = await spare.open();
  await page.goto(spare.link);
  await page.getByText("Restore a backup").click();
  await page.getByLabel("The backup").setInputFiles({ name: "notes.db", mimeType: "text/plain", buffer: Buffer.from("Notes") });
  await press(page, "Restore");
  await page.locator("[aria-invalid]").waitFor();

  const held = new Promise((resolve) => void page.route("**/restore", resolve, { times: 1 }));
  await page.getByLabel("The backup").setInputFiles(backup);
  await press(page, "Restore");
  const route = await held;
  await page.getByRole("progressbar", { name: "Sending the file." }).waitFor();
  assert.ok(await page.getByRole("button", { name: "Restore" }).isDisabled());
  await inspect(page, "restoring");
  await route.abort();
  await see(page, "The connection was lost.");

  await press(page, "Restore");
  await see(page, "The backup is restored.");
  assert.match(page.url(), /sign-in$/);
  await page.getByLabel("Name").fill("Teacher Ana");
  await page.getByLabel("Password").fill("seven shells");
  await press(page, "Sign in");
  await see(page, "Grade 5 Cup");
});
