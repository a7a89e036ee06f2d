// The static site's figures in docs/performance.md. They are printed, and never judged.

import { readFileSync } from "node:fs";
import { benchIn, expect, report, test } from "./support.js";

test.setTimeout(600_000);

test("nodes a second, beside the native binary", async ({ user, page, knightfive }) => {
  await user.open();
  for (let round = 0; round < 3; round++) {
    const [[, speed], native] = [await benchIn(page), knightfive.run(["gomoku", "bench"])[0].nodes_per_second];
    console.log(`${speed} against ${native} nodes a second: ${(speed / native).toFixed(2)} times (target: 0.6)`);
  }
});

const JOBS = {
  analysis: ["/game?moves=h8i9", "Deeper"],
  proof: [
    "/game?rule=renju&moves=j13k5k9n10i14f11m14m11d5d14g14i10b6d9i6h7m8d3i5j9g5l5e14l13h13i13c8j4b14j14b2j12k10e4c10n9m6l6h9e5&quiet=1",
    "Forced win?",
  ],
  review: ["/game?moves=h8i9j6g9h6h9j9j7i7i8k6i6j8k9&tab=review", "Review the game"],
  count: ["/tour?size=7", "Count all"],
  "tour search": ["/tour?size=44&leaper=5,8", "Another"],
};

for (const [name, [route, start]] of Object.entries(JOBS)) {
  test(`from Stop to the answer, in a ${name}`, async ({ user, page }) => {
    await user.open(route);
    const times = [];
    for (let round = 0; round < 12; round++) {
      if (
        round > 0 ||
        !(await user
          .control("Stop")
          .waitFor({ timeout: 1500 })
          .then(
            () => true,
            () => false,
          ))
      )
        await user.press(start);
      await expect(user.control("Stop")).toBeVisible();
      await page.waitForTimeout(37 * round);
      const timeStop = () => {
        const stop = () => [...document.querySelectorAll("button")].find((button) => button.textContent === "Stop");
        if (!stop()) return null;
        const before = performance.now();
        stop().click();
        return new Promise((resolve) => {
          new MutationObserver(() => stop() || resolve(performance.now() - before)).observe(document.body, {
            childList: true,
            characterData: true,
            subtree: true,
          });
        });
      };
      times.push(await page.evaluate(timeStop));
    }
    report(`${name} stops (target: 100 ms)`, times.filter(Boolean));
  });
}

for (const route of [
  "/game?moves=h8i9",
  JOBS.proof[0],
  JOBS.count[0],
  "/tour?size=2000",
  "/tour?size=200&leaper=2,3",
]) {
  test(`memory on Linux, for 30 s at ${route}`, async ({ user, browser }) => {
    const session = await browser.newBrowserCDPSession();
    await user.open(route);
    const start = Object.values(JOBS).find(([other]) => other === route)?.[1];
    if (start) await user.press(start);
    let peak = 0;
    for (let sample = 0; sample < 150; sample++) {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      for (const { id } of processInfo.filter(({ type }) => type === "renderer"))
        peak = Math.max(peak, readFileSync(`/proc/${id}/status`, "utf8").match(/RssAnon:\s*(\d+)/)[1] / 1000);
      await user.page.waitForTimeout(200);
    }
    console.log(`${Math.round(peak)} MB (target: 300)`);
  });
}
