import assert from "node:assert/strict";
import { test } from "node:test";

import { apiOf, createAccount, follow, inspect, MISCOPIED, press, see, start } from "./harness.js";

/** A drawn division of children, each from their own school. */
async function division(t, stages, count) {
  const { link, open, folder } = await start(t, "serve");
  const desk = await open();
  await createAccount(desk, link);
  await see(desk, "Title");
  const api = apiOf(link, folder);
  await api("/events", { name: "Sample Cup", published: true });
  await api("/events/1/divisions", { name: "Under 12", youth: true, stages });
  for (const [at, name] of ["Ana", "Benjo", "Carla", "Dodong", "Ella", "Fidel"].slice(0, count).entries()) {
    await api("/divisions/1/entrants", { name: `${name} Kunwari`, delegation: `Halimbawa ${at + 1} ES` });
  }
  await api("/divisions/1/draw", {});
  return { desk, api };
}

test("a Swiss with a booked bye and a penalty is closed for rain, and its medals wait for the arbiter", async (t) => {
  const { desk, api } = await division(t, [{ format: "swiss" }], 6);
  await desk.goto("/desk/divisions/1/draw");
  await desk.getByText("Book a bye for a later round").click();
  await desk.locator("#away").selectOption({ index: 2 });
  await press(desk, "Book the bye");
  await see(desk, "sits out round 2, for ½");
  await inspect(desk, "booked-bye");

  await api("/matches/1/games", { south: 1, north: 4, score: [60, 38], record: MISCOPIED });
  await api("/matches/2/games", { south: 2, north: 5, score: [70, 28] });
  await follow(desk, "Entrants");
  await desk.locator("#entrant-2 summary").click();
  await inspect(desk, "entrant-row");
  await follow(desk, "Penalty points");
  await desk.getByLabel("Points to take").fill("0.5");
  await desk.getByLabel("Reason").fill("Came late");
  await press(desk, "Take the points");
  await see(desk, "Came late");
  await inspect(desk, "penalty");

  await follow(desk, "Matches");
  await follow(desk, "Awards");
  await desk.getByText("Close the division as it stands").click();
  await press(desk, "Close the division");
  await see(desk, "Played no game");
  await inspect(desk, "awards-closed");
  await follow(desk, "Official report");
  await see(desk, "Ana Kunwari");
  await inspect(desk, "report-full");
  await desk.goto("/divisions/1/standings");
  await see(desk, "Penalty −½");
  await inspect(desk, "standings-closed");
  await desk.goto("/events/1/medals");
  await inspect(desk, "medals-provisional");

  await desk.goto("/events/1/report");
  await see(desk, "Provisional");
  await api("/entries/1/ruling", { decision: "stands", reason: "Both agree" });
  await desk.getByText("Provisional").first().waitFor({ state: "detached" });
});

test("a finalist who is disqualified from the division gets no medal", async (t) => {
  const { desk, api } = await division(t, [{ format: "single-elimination", third_by_shells: true }], 4);
  await api("/matches/1/games", { south: 1, north: 4, score: [50, 48] });
  await api("/matches/2/games", { south: 2, north: 3, score: [70, 28] });
  await desk.goto("/desk/matches/3");
  await desk.locator("details:has([name=conceded]) > summary").first().click();
  await desk.getByText(/Benjo.* is disqualified/).click();
  await inspect(desk, "disqualify");
  await press(desk, "From the whole division");
  await see(desk, "out of the division");
  assert.deepEqual((await api("/divisions/1/awards")).map(({ entrant }) => entrant), [1, 4, 3]);
  await desk.goto("/desk/divisions/1/settings");
  await desk.getByLabel("Give third place by shells").first().uncheck();
  await press(desk, "Save");
  await see(desk, "This changes the medals");
  await inspect(desk, "settings-change-medals");
});
