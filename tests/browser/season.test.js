// A district's year: files from the schools, a coach's roster, the timetable and the badges.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { GAME, PHONE, apiOf, createAccount, follow, inspect, pagesOf, press, see, start } from "./harness.js";

const SCHOOLS = { "Toril ES": ["Ana", "Ben", "Cora", "Dan"], "Mintal ES": ["Ella", "Fe", "Gil", "Hugo"] };
const UNDER_12 = { name: "Under 12", youth: true, stages: [{ format: "single-elimination" }] };

async function playMeet(api, school, children) {
  const event = await api("/events", { name: `${school} Meet`, published: true });
  const { id } = await api(`/events/${event.id}/divisions`, UNDER_12);
  for (const child of children) await api(`/divisions/${id}/entrants`, { name: `${child} Halimbawa`, delegation: school });
  await api(`/divisions/${id}/draw`, {});
  for (let left = 3; left > 0; left--) {
    const due = (await api(`/divisions/${id}/matches`)).find((match) => match.status === "ready");
    await api(`/matches/${due.id}/games`, { south: due.south, north: due.north, record: GAME });
  }
  return event.id;
}

test("the schools' files become a ranking, and fill the district's division", async (t) => {
  const [school, district] = [await start(t, "serve"), await start(t, "serve")];
  const [teacher, desk] = [await school.open(), await district.open()];
  await createAccount(teacher, school.link);
  const [api, files] = [apiOf(school.link, school.folder), []];
  for (const [name, children] of Object.entries(SCHOOLS)) {
    await teacher.goto(`/desk/events/${await playMeet(api, name, children)}`);
    await follow(teacher, "Send to the district");
    const [file] = await Promise.all([teacher.waitForEvent("download"), follow(teacher, "Send to the district")]);
    await file.saveAs(files[files.push(join(school.folder, file.suggestedFilename())) - 1]);
  }
  await teacher.getByText("Give other schools").click();
  const [settings] = await Promise.all([teacher.waitForEvent("download"), follow(teacher, "File of settings")]);
  writeFileSync(files[files.push(join(school.folder, "photo.jpg")) - 1], "JFIF");

  await createAccount(desk, district.link);
  await desk.goto("/desk/events/new");
  await follow(desk, "Start from last time, or from a file");
  await desk.getByLabel("File of settings").setInputFiles(await settings.path());
  await press(desk, "Open");
  await desk.getByLabel("The new name").fill("District Meet");
  await inspect(desk, "copy-settings");
  await press(desk, "Make the event");

  await desk.getByText("Menu").click();
  await follow(desk, "Seasons");
  await desk.getByLabel("Name").first().fill("District Year");
  await press(desk, "Make the season");
  await desk.getByLabel("The schools' files").setInputFiles(files);
  await press(desk, "Audit and add them");
  await see(desk, "This file is damaged");
  await see(desk, "2 events");
  await inspect(desk, "season-events");
  await follow(desk, "Qualifiers");
  await inspect(desk, "season-qualifiers");
  await press(desk, "Register them");
  await see(desk, "4 entrants");

  const phone = await district.open({ viewport: PHONE });
  await phone.goto("/");
  await follow(phone, "District Year");
  await inspect(phone, "season");
  await follow(phone, "Mintal ES Meet");
  await see(phone, "Part of District Year");
  await follow(phone, "Won");
  await follow(phone, "Replay");
  await press(phone, "Next move");
  assert.equal(await phone.getByText("Halimbawa").count(), 0);
});

test("a coach enters a roster, and is told when and where each child plays", async (t) => {
  const { link, open, folder } = await start(t, "serve");
  const [desk, phone] = [await open(), await open({ viewport: PHONE })];
  await createAccount(desk, link);
  const api = apiOf(link, folder);
  await api("/events", { name: "District Meet", published: true });
  await api("/events/1/divisions", UNDER_12);
  await desk.goto("/desk/events/1/delegations");
  await follow(desk, "Coaches");
  await desk.getByRole("textbox", { name: "Delegations" }).fill(Object.keys(SCHOOLS).join("\n"));
  await press(desk, "Make their links");
  await desk.getByLabel("Under 12").fill("5");
  await press(desk, "Save");
  for (const [school, children] of Object.entries(SCHOOLS)) {
    await desk.locator("summary", { hasText: school }).click();
    await phone.goto(await desk.locator("details", { hasText: school }).getByRole("link").getAttribute("href"));
    await phone.getByRole("link", { name: "Enter players" }).click();
    await phone.getByLabel("A list of names").fill([...children, "Iko"].map((child) => `${child} Halimbawa`).join("\n"));
    await press(phone, "Register the list");
    await see(phone, "5 of 5");
  }
  await inspect(desk, "coaches");

  await desk.goto("/desk/events/1/times");
  await follow(desk, "Plan the whole day");
  await desk.getByLabel("To", { exact: true }).first().fill("10:30");
  await desk.getByLabel("Tables").fill("1");
  await desk.getByLabel("Minutes a game").fill("20");
  await press(desk, "Work it out");
  await see(desk, "One more table: it ends at about");
  await inspect(desk, "planner");
  await press(desk, "Use this timetable");
  await follow(desk, "Print it, with slips");
  await see(desk, "Arrive by");
  for (const [address, sheets] of [["events/1/print/timetable", 2], ["events/1/print/coaches", 1], ["divisions/1/print/badges", 2]]) {
    await desk.goto(`/desk/${address}`);
    for (const format of ["A4", "Letter"]) assert.equal(pagesOf(await desk.pdf({ format })), sheets, `${address} on ${format}`);
  }

  await api("/divisions/1/draw", {});
  await see(phone, "Quarterfinals");
  await inspect(phone, "coach");
  await desk.goto("/entrants/1");
  assert.equal(await desk.getByText("Officials: check in").isVisible(), false);
  await desk.goto("/entrants/1#badge");
  await follow(desk, "Officials: check in");
  await press(desk, "Check in");
  await see(desk, "Checked in");
});
