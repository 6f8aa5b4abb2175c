import assert from "node:assert/strict";
import { test } from "node:test";

import { follow, inspect, PAIRING, PHONE, press, see, start } from "./harness.js";

test("children sign up on a phone, check in, and are drawn without the absent", async (t) => {
  const { link, open } = await start(t, "demo");
  const desk = await open();
  await desk.goto(link);
  await desk.goto("/desk/events/2/divisions/new");
  await desk.getByLabel("Name of the division").fill("Under 10");
  await desk.getByText("Limit who may enter").click();
  await desk.getByLabel("Oldest age").fill("9");
  await desk.getByLabel("Ages are counted on").fill("2026-08-01");
  await press(desk, "Create the division");
  await follow(desk, "Sign-ups");
  await desk.getByLabel("Most entrants").fill("2");
  await press(desk, "Turn sign-up on");
  const form = await desk.locator(".address a").first().getAttribute("href");

  const phone = await open({ viewport: PHONE });
  const links = [];
  async function signUp(name, born) {
    await phone.getByLabel("Player's name").fill(name);
    await phone.getByLabel("Birth date").fill(born);
    await phone.locator("main button.primary").click();
  }
  await phone.goto(form);
  await phone.getByLabel("Player's name").fill("Peñaflor José C.");
  await see(phone, "the public sees “José P.”");
  await signUp("José Peñaflor", "2015-01-01");
  await see(phone, "Aged 9 or under on 1 Aug 2026. Only the organiser");
  await inspect(phone, "sign-up");
  for (const name of ["José Peñaflor", "Ulan Alamat", "Alon Kunwari"]) {
    await signUp(name, "2018-01-01");
    await see(phone, "Keep this link");
    links.push(phone.url());
    await follow(phone, "Sign up someone else");
  }
  await desk.reload();
  await inspect(desk, "sign-ups");
  await follow(desk, "Print a poster");
  await inspect(desk, "poster");
  await phone.goto(links[1]);
  await phone.locator("summary", { hasText: "Withdraw" }).click();
  await inspect(phone, "own-sign-up");
  await press(phone, "Yes, withdraw");
  await phone.goto(links[2]);
  await see(phone, "You have a place");
  await follow(phone, "Under 10");
  await see(phone, "José P.");

  await desk.goto("/desk/events/2");
  await follow(desk, "People");
  await desk.getByLabel("Name or delegation").pressSequentially("penaflor jo");
  await desk.getByRole("button", { name: /Alon Kunwari/ }).waitFor({ state: "detached" });
  await desk.getByRole("button", { name: /José Peñaflor/ }).click();
  await desk.getByRole("button", { name: /José Peñaflor/, pressed: true }).waitFor();
  assert.equal(await desk.getByLabel("Name or delegation").inputValue(), "penaflor jo");
  await desk.getByLabel("Name or delegation").fill("tres");
  await press(desk, "Check in all Barangay Tres");
  await desk.getByRole("button", { name: /^Dalisay Huwaran/, pressed: true }).waitFor();
  await inspect(desk, "check-in");
  await desk.getByRole("button", { name: "Undo" }).first().click();
  await desk.getByRole("button", { name: /^Dalisay Huwaran/, pressed: false }).waitFor();

  await desk.getByLabel("Name", { exact: true }).fill("Kidlat Huwaran");
  await desk.getByLabel("Division").selectOption("Under 10 (has limits)");
  await desk.getByText("Private details").click();
  await desk.getByLabel("Birth date").fill("2016-07-01");
  await press(desk, "Register and check in");
  await desk.getByLabel("Reason for an exception").fill("He is in Grade 4.");
  await press(desk, "Register and check in");
  await see(desk, "Kidlat Huwaran is registered.");
  await desk.goto(form.replace("/divisions", "/desk/divisions").replace("sign-up", "draw"));
  await press(desk, "Leave them out");
  await inspect(desk, "draw-absent");
  await press(desk, PAIRING);
  await see(desk, "The pairings are made.");
  assert.equal(await desk.getByText("Alon Kunwari").count(), 0);

  await desk.goto("/desk/divisions/8/entrants");
  await desk.getByLabel("Seed the strongest").check();
  await press(desk, "Seed by rating");
  await see(desk, "4 seeded by rating.");
  await desk.getByLabel("Or one name").fill("Amihan B. Halimbawa");
  await press(desk, "Register");
  await desk.getByLabel("Reason for an exception").fill("There is a spare board");
  await inspect(desk, "entrant-exception");
  await press(desk, "Register");
  await see(desk, "5 entrants");
  await inspect(desk, "entrants-rated");
  await desk.goto("/desk");
  await desk.getByRole("main").getByRole("link", { name: "Players" }).click();
  await desk.getByLabel("Name or delegation").fill("halimbawa");
  await desk.getByRole("link", { name: /Bagwis/ }).waitFor({ state: "detached" });
  await inspect(desk, "players");
  await press(desk, "One person: merge");
  await desk.getByRole("link", { name: /Amihan/ }).click();
  await inspect(desk, "desk-player");

  await phone.goto("/");
  await follow(phone, "Rankings");
  await inspect(phone, "ranking");
  await phone.getByRole("link", { name: /Sinag Halimbawa/ }).click();
  await see(phone, "Head to head");
  await inspect(phone, "player");
});
