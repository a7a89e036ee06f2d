// The page together with its server, other tabs and the terminal.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support.js";

const movesOfGames = (knightfive) =>
  knightfive.run(["gomoku", "games"]).map(({ file }) => knightfive.run(["gomoku", "show", file])[0].moves.join(" "));

test("a stone shows before the server has answered", async ({ user, page, knightfive }) => {
  await user.open("/game?engine=white");
  knightfive.process.kill("SIGSTOP");
  await user.point("h8");
  const early = await page.locator(".stone.early").count();
  knightfive.process.kill("SIGCONT");
  expect(early).toBe(1);
  await expect(user.stones).toHaveCount(2);
});

test("the terminal and the page continue each other's game", async ({ user, page, knightfive }) => {
  knightfive.run(["gomoku"], "h8\n");
  await user.open();
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(user.stones).toHaveCount(1);
  await user.play("i9");
  knightfive.run(["gomoku", "--resume"], "j10\n");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(user.stones).toHaveCount(3);
  await user.play("a1");
  expect(movesOfGames(knightfive)).toEqual(["h8 i9 j10 a1"]);
});

test("two tabs never overwrite each other", async ({ user, page, knightfive }) => {
  await user.open("/game?tab=play");
  await user.play("h8");
  await expect(page).toHaveURL(/id=/);
  const other = await user.inAnotherTab();
  await expect(other.stones).toHaveCount(1);
  await user.play("a1");
  await other.play("b2");
  await other.sees("as a copy");
  expect(movesOfGames(knightfive).sort()).toEqual(["h8 a1", "h8 b2"]);
});

test("damaged puzzle progress is backed up, and saving continues", async ({ user, knightfive }) => {
  const directory = join(knightfive.home, ".local/state/knightfive/puzzles");
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, "progress.json"), "{damaged");
  await user.open("/puzzles");
  await user.sees("The damaged file is kept as");
  await user.press("Answer");
  await user.sees("0 / 1");
  expect(knightfive.run(["gomoku", "puzzle", "--mistakes", "--list"])).toHaveLength(1);
});

test("an idle page and a closed one use no processor", async ({ user, page, knightfive }) => {
  test.skip(!existsSync("/proc"));
  const ticksInAMoment = async () => {
    const before = knightfive.ticks();
    await new Promise((resolve) => setTimeout(resolve, 500));
    return knightfive.ticks() - before;
  };
  await user.open("/game?moves=h8i9");
  await expect.poll(ticksInAMoment).toBe(0);
  await user.press("Deeper");
  await expect.poll(ticksInAMoment).toBeGreaterThan(0);
  await page.close();
  await expect.poll(ticksInAMoment).toBe(0);
});

test("a search too many is refused, and runs once there is room", async ({ user, page }) => {
  await user.open("/tour?size=5");
  await user.sees("An open tour");
  // These stand for four tabs, each at a long count.
  await page.evaluate(async (url) => {
    const count = (resolve) => {
      const socket = new WebSocket(url.replace("http", "ws").replace("/?", "/socket?"));
      socket.onopen = () => {
        socket.send(JSON.stringify({ type: "open", route: "/tour?size=5x500" }));
        socket.send(JSON.stringify({ type: "tour", action: { type: "count" } }));
      };
      socket.onmessage = async ({ data }) => JSON.parse(await data.text()).view.work?.share && resolve(socket);
    };
    window.others = await Promise.all([1, 2, 3, 4].map(() => new Promise(count)));
  }, user.knightfive.url);
  await user.press("Count all");
  await user.sees("4 searches are running already");
  await page.evaluate(() => window.others.map((socket) => socket.close()));
  await expect(async () => {
    await user.control("Try again").click({ timeout: 1000 });
    await expect(page.getByText("1,728")).toBeVisible({ timeout: 3000 });
  }).toPass();
});

test("a flood of requests closes its connection", async ({ user, page }) => {
  await user.open();
  const reason = await page.evaluate((url) => {
    const socket = new WebSocket(url.replace("http", "ws").replace("/?", "/socket?"));
    socket.onopen = () => Array.from({ length: 20_000 }, () => socket.send('{"type": "stop"}'));
    return new Promise((resolve) => socket.addEventListener("close", (event) => resolve(event.reason)));
  }, user.knightfive.url);
  expect(reason).toBe("more than 1000 requests a second");
});

test.describe("when a connection is refused", () => {
  test.use({ expectedErrors: /^(WebSocket connection to|Failed to load resource)/ });

  test("the page says that the server has stopped, and carries on with nothing lost", async ({
    user,
    page,
    knightfive,
  }) => {
    await user.open("/game?quiet=1");
    await user.play("h8", "i9");
    await knightfive.stop();
    await expect(page.getByRole("alert")).toContainText("Knightfive has stopped");
    await page.getByRole("textbox", { name: "Comment" }).fill("typed meanwhile");
    await knightfive.start();
    await expect(page.getByRole("alert")).toBeEmpty();
    await user.play("j10");
    await page.reload();
    await user.press("Step back");
    await expect(page.getByRole("textbox", { name: "Comment" })).toHaveValue("typed meanwhile");
  });

  test("a browser without the key is told where to get it", async ({ user, page, knightfive }) => {
    await page.goto(new URL("/#/game?moves=h8", knightfive.url).href);
    await expect(page.getByRole("alert")).toContainText("Open the address that knightfive web printed");
    await user.inAnotherTab(knightfive.url);
    await expect(user.stones).toHaveCount(1);
  });
});
