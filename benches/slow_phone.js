// A cheap phone on a poor network: the processor slowed six times, and 400 kbit/s with a round trip of 100 ms.
// Run it with `SUNGKAHAN_BINARY=target/release/sungkahan node --test benches/slow_phone.js`.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, TAPS, apiOf, createAccount, start } from "../tests/browser/harness.js";

const median = (times) => Math.round(times.sort((one, other) => one - other)[times.length >> 1]);

async function slow(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 100, downloadThroughput: 50_000, uploadThroughput: 50_000 });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 6 });
}

test("a slow phone", async (t) => {
  const { link, open, folder } = await start(t, "serve");
  const [scorer, api] = [await open({ viewport: PHONE, hasTouch: true }), apiOf(link, folder)];
  await createAccount(scorer, link);
  await api("/events", { name: "Sample Cup", published: true });
  await api("/events/1/divisions", { name: "Open", stages: [{ format: "single-elimination" }] });
  for (let number = 1; number <= 128; number++) await api("/divisions/1/entrants", { name: `Amihan Halimbawa ${number}`, delegation: `School ${number % 20}` });
  await api("/divisions/1/draw", {});

  await t.test("a tap on the recorder shows within 100 ms", async (t) => {
    await scorer.goto("/desk/matches/1/record/1");
    await scorer.locator("[data-start=in-step]").tap();
    await slow(scorer);
    const times = [];
    for (const hole of TAPS.slice(0, -1)) {
      // From the finger's lifting to the end of the frame that has the tap in its list.
      const shown = scorer.evaluate(
        () => new Promise((done) => addEventListener("pointerup", ({ timeStamp }) => addEventListener("click", () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp))), { once: true }), { once: true })),
      );
      await scorer.locator(".pits button", { has: scorer.getByText(hole, { exact: true }) }).tap();
      times.push(await shown);
      assert.equal(await scorer.locator(".taps li").count(), times.length);
      await scorer.waitForTimeout(700);
    }
    t.diagnostic(`median ${median(times)} ms, slowest ${Math.round(times.at(-1))} ms`);
    assert.ok(median(times) <= 100);
  });

  await t.test("a bracket of 128 is readable in 2 s, on a first visit", async (t) => {
    const times = [];
    for (let visit = 0; visit < 7; visit++) {
      const page = await open({ viewport: PHONE });
      await slow(page);
      await page.goto("/divisions/1");
      await page.waitForTimeout(1000);
      const painted = () => new Promise((done) => new PerformanceObserver((list) => done(list.getEntries().at(-1).startTime)).observe({ type: "largest-contentful-paint", buffered: true }));
      const parsed = () => performance.getEntriesByType("navigation")[0].domInteractive;
      times.push(Math.max(await page.evaluate(painted), await page.evaluate(parsed)));
      await page.context().close();
    }
    t.diagnostic(`median ${median(times)} ms, slowest ${Math.round(times.at(-1))} ms`);
    assert.ok(median(times) <= 2000);
  });
});
