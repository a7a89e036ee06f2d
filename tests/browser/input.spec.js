// Clicks, taps and keys that must not play a move. Each test ends with a deliberate action, whose
// result shows that the app has handled all earlier input.

import { expect, test } from "./support.js";

/** Sends both presses with one timestamp, so that a slow machine cannot separate them. */
async function doubleClick({ page, hasTouch }, { x, y }, waitForFirstResult) {
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    if (hasTouch) {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    } else {
      await page.mouse.move(x, y);
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    }
    if (clickCount === 1) await waitForFirstResult();
  }
}

async function getCentre(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Returns the list of the game, puzzle, editor and tour actions that `page` sends from now on. */
function recordActions(page) {
  const actions = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { action } = JSON.parse(payload);
      if (action) actions.push(action);
    }),
  );
  return actions;
}

test("closing a dialog over any board plays nothing", async ({ user, page }) => {
  const actions = recordActions(page);
  const dialog = page.getByRole("dialog");
  for (const route of ["/game?tab=play&size=5", "/edit?size=5", "/puzzles", "/tour/play?size=5"]) {
    await page.goto("about:blank");
    await user.open(route);
    const board = page.getByRole("application");
    await page.getByRole("button", { name: "Settings" }).click();
    // On a phone the dialog would cover the board.
    await dialog.evaluate((element) => Object.assign(element.style, { maxHeight: "60px", marginTop: "0" }));
    await doubleClick(user, await getCentre(board), () => expect(dialog).toBeHidden());
    await board.press("ArrowUp");
    await board.press("Enter");
    await expect.poll(() => actions.length, route).toBeGreaterThan(0);
    const [pointName] = (await board.locator("~ [aria-live]").textContent()).split(",");
    const side = route === "/puzzles" ? 15 : 5;
    const expectedIndex = (side - pointName.slice(1)) * side + pointName.charCodeAt(0) - "a".charCodeAt(0);
    expect(actions.splice(0), route).toMatchObject([{ at: expectedIndex }]);
  }
});

test("a move needs its press and its release on the board", async ({ user, page, hasTouch }) => {
  test.skip(hasTouch, "a finger that moves scrolls the page");
  await user.open("/game?tab=play");
  const [inside, outside] = [await user.placeOf("c3"), await getCentre(user.heading)];
  for (const [from, to] of [
    [inside, outside],
    [outside, inside],
  ]) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
  }
  await user.play("h8");
  await expect(page.locator(".tree")).toHaveText("1h8");
});

test("a typed name is played as a whole or refused", async ({ user, page, hasTouch }) => {
  test.skip(hasTouch);
  await user.open("/game?tab=play");
  await page.getByRole("application").focus();
  for (const name of ["h16", "h0", "h150", "p8", "aa1", "h-1", "h", "7", "3,16"]) {
    await page.keyboard.type(`${name}\n`);
    await user.sees(`${name} is not a point on this board.`);
  }
  await page.keyboard.type("H15\nh16c3 1,2\nd 4\ne16");
  await expect(page.locator(".typed-name")).toHaveText("e16");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("\nuf6\n");
  await expect(page.locator(".tree")).toHaveText("1h152c33b154d45f6");
});

test("a double click answers only one player's question", async ({ user, page }) => {
  const actions = recordActions(page);
  await user.open("/game?rule=renju&moves=h8i9g6&tab=play");
  await doubleClick(user, await getCentre(user.control("Pass")), () => user.sees("Player 2 passes"));
  await user.press("Undo");
  await expect.poll(() => actions.at(-1)?.type).toBe("undo");
  expect(actions.splice(0)).toHaveLength(2);

  // The player who declares the number of offers is followed by the one who may swap.
  await user.open("/game?rule=renju&opening=soosyrv-8&tab=play");
  await user.play("h8", "h9", "h6");
  await user.press("Take White");
  await expect(user.control("Take White")).toBeHidden();
  await user.play("h7");
  const swapButton = user.control("Take Black");
  await doubleClick(user, await getCentre(user.control("1")), () => expect(swapButton).toBeVisible());
  await doubleClick(user, await getCentre(user.control("Undo")), () => expect(swapButton).toBeHidden());
  const getLastTypes = () => actions.slice(-4).map(({ type }) => type);
  await expect.poll(getLastTypes).toEqual(["play", "choose", "undo", "undo"]);
});

test("a double click on a draw offer does not answer it", async ({ user, page }) => {
  await user.open("/game?moves=h8i9&tab=play");
  const acceptButton = page.getByRole("button", { name: "accept the draw" });
  await doubleClick(user, await getCentre(user.control("Offer a draw")), () => expect(acceptButton).toBeVisible());
  // Whatever the layout, the second press of a double click does not reach an answer.
  const { x, y } = await getCentre(acceptButton);
  await page.mouse.move(x, y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByRole("button", { name: "decline the draw" }).click();
  await user.play("a1");
  await expect(user.heading).toHaveText("White to move.");
});

test("a held Enter passes once", async ({ user, page, hasTouch }) => {
  test.skip(hasTouch);
  await user.open("/game?rule=renju&moves=h8i9g6&tab=play");
  await user.control("Pass").focus();
  await page.keyboard.down("Enter");
  await user.sees("Player 2 passes");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await user.play("a1");
  await expect(user.heading).toHaveText("White to move.");
});
