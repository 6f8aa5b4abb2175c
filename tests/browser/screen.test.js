import assert from "node:assert/strict";
import { test } from "node:test";

import { apiOf, createAccount, picture, press, reach, start } from "./harness.js";

test("the big screen keeps cycling from no divisions to the medals, and across a restart", async (t) => {
  const { link, open, folder, crash, restart } = await start(t, "serve");
  const desk = await open();
  await createAccount(desk, link);
  const api = apiOf(link, folder);
  await api("/events", { name: "The Twelfth Sample Inter-School Harvest Festival Sungka and Katra Championships of the Third District", published: true });
  await desk.goto("/desk/events/1/look");
  await desk.getByLabel("A picture").setInputFiles("tests/fixtures/logo.png");
  await press(desk, "Upload");
  await desk.waitForLoadState();

  const screen = await open({ viewport: { width: 1280, height: 720 } });
  await screen.clock.install();
  await screen.goto("/events/1/screen");
  const slide = screen.locator(".slide:visible");
  /** Runs the clock until each of these has had its turn. */
  async function shows(...wanted) {
    for (let turn = 0; wanted.length > 0; turn++) {
      assert.ok(turn < 60, `${wanted} never came`);
      await screen.clock.fastForward(9_000);
      await screen.waitForTimeout(150);
      const ids = await slide.evaluateAll((all) => all.map(({ id }) => id));
      assert.equal(ids.length, Math.min(1, await screen.locator(".slide").count()));
      wanted = wanted.filter((start) => !ids[0]?.startsWith(start));
    }
  }
  await shows("welcome");
  await picture(screen, "screen-long-title");
  const [title, below] = [screen.locator(".beside h1"), await screen.locator(".beside p").boundingBox()];
  const ends = await title.evaluate((it) => it.getBoundingClientRect().top + (getComputedStyle(it).overflow === "hidden" ? it.clientHeight : it.scrollHeight));
  assert.ok(ends <= below.y, "the title runs into the words under it");

  // A draft's screen has no slide at all.
  await api("/events/1/published", { published: false }, "PUT");
  while ((await screen.locator(".slide").count()) > 0) await screen.clock.fastForward(1_000);
  await screen.clock.fastForward(9_000);
  await api("/events/1/published", { published: true }, "PUT");
  await api("/events/1/divisions", { name: "Open", stages: [{ format: "round-robin" }] });
  for (const name of ["Ana", "Ben", "Cita"]) await api("/divisions/1/entrants", { name, delegation: `${name}'s school` });
  await api("/divisions/1/draw", {});
  const play = async ({ id, ...one }) => {
    const [south, north] = [one.south, one.north].sort();
    await api(`/matches/${id}/games`, { south, north, score: [58, 40] });
  };
  const [first, ...rest] = (await api("/divisions/1/matches")).filter((one) => one.south && one.north);
  await play(first);
  await shows("matches-1", "standings-1");

  await crash();
  await shows("matches-1", "standings-1");
  restart();
  await reach(desk, "/");
  for (const one of rest) await play(one);
  await shows("podium-1", "tally");
});
