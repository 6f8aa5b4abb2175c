import { test } from "node:test";

import { follow, inspect, see, start } from "./harness.js";

const PAGES = {
  home: "/",
  event: "/events/2",
  bracket: "/divisions/1",
  standings: "/divisions/2/standings",
  match: "/matches/4",
  replay: "/entries/11#m20",
  "replay-fault": "/entries/10",
  "not-found": "/nowhere",
  "sign-in": "/desk/sign-in",
  desk: "/desk",
  quick: "/desk/quick",
  accounts: "/desk/accounts",
  password: "/desk/password",
  backups: "/desk/backups",
  "event-new": "/desk/events/new",
  "event-desk": "/desk/events/2",
  "event-settings": "/desk/events/2/settings",
  tokens: "/desk/tokens",
  look: "/desk/events/2/look",
  share: "/desk/events/2/share",
  timetable: "/desk/events/2/times",
  "event-sign-ups": "/desk/events/2/sign-ups",
  officials: "/desk/events/2/officials",
  preview: "/desk/preview/events/1",
  "division-new": "/desk/events/2/divisions/new",
  "division-settings": "/desk/divisions/3/settings",
  results: "/desk/divisions/1",
  entrant: "/desk/entrants/1",
  "take-back": "/desk/divisions/1/draw",
  game: "/desk/matches/13",
  entry: "/desk/entries/15",
  queue: "/desk/events/2/queue",
  review: "/desk/entries/15/review",
  "review-protest": "/desk/entries/17/review",
  protest: "/desk/entries/15/protest",
  ruling: "/rulings/71",
  log: "/events/2/log/1",
  "match-log": "/matches/4/log",
  check: "/check",
  rules: "/divisions/4/rules",
  connect: "/desk/connect",
  tables: "/desk/events/2/tables",
  times: "/desk/divisions/5/times",
  cards: "/desk/events/2/cards",
  "paper-results": "/desk/events/2/paper-results?division=1&number=9",
  print: "/desk/events/2/print",
  scoresheets: "/desk/divisions/1/print/scoresheets",
  pairings: "/desk/divisions/5/print/pairings",
  "print-bracket": "/desk/divisions/6/print/bracket",
  strips: "/desk/divisions/1/print/strips",
  groups: "/draws/4",
  "group-standings": "/divisions/4/standings",
  swiss: "/divisions/5",
  "swiss-standings": "/divisions/5/standings",
  "swiss-card": "/entrants/34",
  "double-elimination": "/divisions/6",
  "team-results": "/desk/divisions/7",
  "team-entrants": "/desk/divisions/7/entrants",
  "group-settings": "/desk/divisions/4/settings",
  withdrawals: "/desk/divisions/5/withdrawals",
};

test("each kind of page fits a phone and passes axe", async (t) => {
  const { link, open } = await start(t, "demo");
  const page = await open();
  await page.goto(link);
  for (const [name, path] of Object.entries(PAGES)) {
    await page.goto(path);
    await page.evaluate(() => document.querySelectorAll("main details:not(.row-menu)").forEach((fold) => (fold.open = true)));
    await inspect(page, name);
  }
  await page.goto("/events/2");
  await follow(page, "Katra Cup");
  await page.getByRole("link", { name: /^Verified/ }).first().click();
  await page.getByRole("button", { name: "Next lap" }).click();
  await inspect(page, "replay-katra");
});

test("a live page says when it has lost the connection", async (t) => {
  const { open } = await start(t, "demo");
  const page = await open();
  await page.goto("/divisions/1");
  await page.context().setOffline(true);
  await see(page, "No connection");
  await page.context().setOffline(false);
  await page.getByText("No connection").waitFor({ state: "hidden" });
});
