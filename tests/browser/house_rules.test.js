import assert from "node:assert/strict";
import { test } from "node:test";

import { apiOf, follow, inspect, pagesOf, PHONE, press, quickBracket, see, start, tap } from "./harness.js";

test("an organiser chooses ten pits and fouls, and a scorer notes them with no connection", async (t) => {
  const { link, open, folder } = await start(t, "serve");
  const desk = await open();
  await quickBracket(desk, link, ["Ana", "Ben", "Carla", "Dino"]);
  await desk.goto("/desk/divisions/1/settings");
  await desk.getByText("Game and house rules").click();
  await desk.getByRole("radio", { name: /Six-pit/ }).check();
  await desk.getByText("Change the board or a rule").click();
  await desk.waitForFunction(() => document.querySelector("#pits").value === "6");
  await desk.getByLabel("Pits in a row").selectOption("10");
  await desk.waitForFunction(() => !document.querySelector("[name=rule_set]:checked"));
  await desk.getByLabel("Scorers note fouls").check();
  await desk.getByLabel("Shells lost for each foul").fill("3");
  await desk.getByLabel("Fouls that lose the game").fill("3");
  await inspect(desk, "house-rules");
  await press(desk, "Save");
  await see(desk, "Saved.");
  await desk.goto("/desk/divisions/1/print/scoresheets");
  await inspect(desk, "scoresheet-fouls");
  assert.equal(pagesOf(await desk.pdf({ preferCSSPageSize: true })), 2);
  await desk.goto("/desk/divisions/1/settings");
  await follow(desk, "Your rules");
  await desk.getByLabel("Your own paragraphs").fill("Shake hands before and after.");
  await inspect(desk, "own-rules");
  await press(desk, "Save");
  await see(desk, "Saved.");
  await desk.goto("/divisions/1/rules");
  await see(desk, "Shake hands before and after.");
  await inspect(desk, "rules-ten-pits");
  await desk.goto("/divisions/1/learn");
  await inspect(desk, "lesson-ten-pits");

  const phone = await open({ viewport: PHONE, storageState: await desk.context().storageState() });
  const foul = async (page, name) => {
    await page.getByText(`Foul by ${name}`).click();
    await page.locator("details[open]").getByRole("button", { name: "Miscount" }).click();
  };
  await phone.goto("/desk/matches/1/record/1");
  await phone.locator("[data-start=alternating]").click();
  await tap(phone, ["S10"]);
  await see(phone, "All saved.");
  const pits = await phone.locator(".pits button").evaluateAll((all) => all.map((pit) => pit.getBoundingClientRect().toJSON()));
  assert.equal(pits.length, 20);
  for (const pit of pits) {
    assert.ok(pit.width >= 44 && pit.height >= 44, JSON.stringify(pit));
    const overlaps = (other) => other.left < pit.right - 1 && pit.left < other.right - 1 && other.top < pit.bottom - 1 && pit.top < other.bottom - 1;
    assert.equal(pits.filter(overlaps).length, 1);
  }

  await phone.context().setOffline(true);
  await foul(phone, "Ana");
  await foul(phone, "Ana");
  await see(phone, "A foul is kept on this phone");
  await inspect(phone, "recorder-ten-pits");
  phone.once("dialog", (dialog) => dialog.dismiss());
  await foul(phone, "Ana");
  await press(phone, "Take the last foul back");
  await phone.context().setOffline(false);
  await phone.locator("#fouls").getByText("A foul is kept on this phone").waitFor({ state: "hidden" });
  assert.equal((await apiOf(link, folder)("/matches/1/fouls")).length, 1);

  await phone.getByText("Time, resignation and more").click();
  await press(phone, "Give up on the moves; enter only the count");
  await phone.locator("#count-0").fill("61");
  await phone.locator("#count-1").fill("59");
  await phone.locator("#count .primary").click();
  await see(phone, "Ana: 61–59 on the board, less 3: 58–62.");
  await inspect(phone, "summary-fouls");
  await press(phone, "Both agree: save it");
  await see(phone, "Dino wins 62–58");

  await desk.goto("/desk/matches/2");
  for (let noted = 1; noted < 3; noted++) {
    await foul(desk, "Ben");
    await see(desk, `Foul by Ben ${noted}`);
  }
  await inspect(desk, "result-form-fouls");
  await foul(desk, "Ben");
  await see(desk, "With this foul Ben loses the game.");
  await inspect(desk, "losing-foul");
  await press(desk, "Note it, and end the game");
  await follow(desk, "Match 2");
  await see(desk, "Carla wins; Ben lost by fouls");
});
