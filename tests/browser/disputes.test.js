import assert from "node:assert/strict";
import { test } from "node:test";

import { follow, GAME, inspect, MISCOPIED, pagesOf, PHONE, press, quickBracket, see, start } from "./harness.js";

test("a disputed game goes from protest to a printed ruling", async (t) => {
  const { link, open } = await start(t, "serve");
  const [desk, crowd] = [await open(), await open({ viewport: PHONE })];
  await quickBracket(desk, link, ["Ana", "Ben", "Carla"], { areChildren: false });
  await desk.getByRole("link", { name: "Match 1 ·" }).click();
  await desk.locator("#score").fill("60");
  await desk.locator("#other_score").fill("38");
  await desk.getByLabel("The moves (optional)").fill(MISCOPIED);
  await press(desk, "Save the result");
  await press(desk, "Save anyway, flagged");

  await follow(desk, "File a protest");
  await desk.getByLabel("Carla").check();
  await desk.getByLabel("Their statement").fill("He lifted an empty pit.");
  await desk.getByLabel("The move in dispute").fill("12");
  await desk.getByLabel("Their own record").fill(`${MISCOPIED.replace("4. N3", "4. N2")} 38-60`);
  await press(desk, "File the protest");
  await see(desk, "Neither sheet holds");
  await press(desk, "Suspend what depends on it");
  await crowd.goto("/divisions/1");
  await see(crowd, "Under protest");
  await see(crowd, "Suspended");
  await inspect(crowd, "protested");

  await follow(desk, "Compare scoresheets, or ask for best play");
  await desk.getByLabel("The record", { exact: true }).fill(GAME);
  await desk.getByText("Compare it with the other player's scoresheet").click();
  await desk.getByLabel("The other record").fill(`${MISCOPIED} 60-38`);
  await desk.getByLabel("Before and after this move").fill("30");
  await press(desk, "Work out best play");
  await see(desk, "With perfect play by both");
  await see(desk, "Only the first sheet holds");
  await inspect(desk, "examine");

  await desk.goto("/desk/events/1");
  await follow(desk, "Needs an arbiter");
  await desk.getByRole("link", { name: "Ben wins 60–38" }).click();
  await follow(desk, "Use this as the correction");
  await inspect(desk, "ruling-form");
  await press(desk, "Preview the ruling");
  await press(desk, "Go back and change it");
  await desk.getByLabel("A move was copied wrongly.").check();
  await press(desk, "Preview the ruling");
  await see(desk, "The protest is closed.");
  await inspect(desk, "ruling-preview");
  await press(desk, "Save the ruling");

  await see(crowd, /^Verified$/);
  await follow(crowd, "Match 1");
  await follow(crowd, "Read the ruling");
  await see(crowd, "A move was copied wrongly. The replay suggests that turn 5 was S1-7-7, not S3-7-7.");
  assert.ok(!(await crowd.content()).includes("He lifted"));
  for (const format of ["A4", "Letter"]) assert.equal(pagesOf(await crowd.pdf({ format })), 1, format);
  await crowd.emulateMedia({ media: "print" });
  await see(crowd, "The log's fingerprint");
  await see(crowd, "Arbiter's signature");
});
