// The page's figures in docs/performance.md. They are printed, and never judged.

import { expect, report, test } from "./support.js";

test("from a click to its stone, while the engine analyses", async ({ user, page }) => {
  await user.open("/game");
  await page.evaluate(() => {
    window.times = [];
    const count = () => document.querySelectorAll(".stone").length;
    const time = ({ timeStamp }, before = count()) => {
      // A task that is set in a frame runs once that frame has been painted.
      const painted = () => setTimeout(() => window.times.push(performance.now() - timeStamp));
      const look = () => (count() > before ? painted() : requestAnimationFrame(look));
      requestAnimationFrame(look);
    };
    addEventListener("pointerup", time, { capture: true });
  });
  for (let move = 0; move < 40; move++) {
    // Stones two points apart make no threat, which the engine would settle at once.
    const place = await user.placeOf(`${"acegikmo"[move % 8]}${2 + 3 * Math.floor(move / 8)}`);
    await expect(page.locator(".thinking")).toBeVisible();
    await page.mouse.move(place.x, place.y);
    await page.waitForTimeout(300);
    await user.touch(place);
    await expect(user.stones).toHaveCount(move + 1);
  }
  report("click to stone (target: 50 ms)", await page.evaluate(() => window.times));
});

test("frames, while a million squares are zoomed and dragged", async ({ user, page }) => {
  await user.open("/tour?size=1000");
  await user.sees("1,000,000 squares");
  await page.mouse.move(500, 400);
  await page.mouse.down();
  for (let level = 0; level < 8; level++) {
    const times = await page.locator("canvas").evaluate(async (canvas) => {
      const times = [];
      for (let frame = 0, before = await new Promise(requestAnimationFrame); frame < 60; frame++) {
        const place = { clientX: 500 + 3 * frame, clientY: 400 + frame, pointerId: 1, deltaY: -4 };
        canvas.dispatchEvent(new PointerEvent("pointermove", place));
        canvas.dispatchEvent(new WheelEvent("wheel", place));
        const now = await new Promise(requestAnimationFrame);
        times.push(now - before);
        before = now;
      }
      return times;
    });
    report(`a frame at ${2 ** level} to ${2 ** (level + 1)} times`, times);
  }
});
