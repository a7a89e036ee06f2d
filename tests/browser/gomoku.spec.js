// Gomoku, as someone with a mouse or a finger uses it.

import { expect, SHORT_GAME, test } from "./support.js";

test("one click leads to a game, which the computer answers", async ({ user, page }) => {
  await user.open();
  await user.press("Start a game");
  await user.play("h8");
  await expect(user.stones).toHaveCount(2);
  await expect(page.locator(".table > [aria-live]")).toHaveText(/^Move 2.*White.*Black to move\.$/);
  await user.press("Hint");
  await user.sees(/^Hint: /);
  await expect(page.locator(".suggested")).toBeVisible();
  await user.press("Undo");
  await expect(user.stones).toHaveCount(0);
  await user.press("Resign");
  await user.press("Resign");
  await user.press("Rematch");
  await user.sees("Computer, level 3");
  await expect(user.stones).toHaveCount(1);
});

test("the form sets up any game, and remembers it", async ({ user, page }) => {
  await user.open();
  for (const [label, option] of Object.entries({
    Opponent: "person",
    Rule: "renju",
    Rows: "9",
    Columns: "12",
    Opening: "swap2",
  })) {
    await page.getByLabel(label, { exact: true }).selectOption(option);
  }
  await page.getByRole("link", { name: "Tours", exact: true }).click();
  await user.sees("An open tour");
  await page.goBack();
  await page.reload();
  await user.press("Start a game");
  await user.sees("Renju · 9×12");
  await user.play("a1", "l9", "e5");
  await user.press("Take White");
  await expect(user.heading).toHaveText("White to move.");
});

test("a small board takes a confirming tap, and a mouse needs none", async ({ user, hasTouch }) => {
  await user.open("/game?tab=play");
  await user.touch(await user.placeOf("c3"));
  if (hasTouch) {
    await user.touch(await user.placeOf("d3"));
    await expect(user.stones).toHaveCount(0);
    await user.press("Confirm d3");
  }
  await expect(user.stones).toHaveCount(1);
  await user.sees(hasTouch ? "d3" : "c3");
});

test("Back, Forward and a reload keep the place", async ({ user, page }) => {
  await user.open();
  await user.press("Start a game");
  await user.play("h8");
  await expect(user.stones).toHaveCount(2);
  await user.press("Explore");
  await user.press("Step back");
  await expect(user.stones).toHaveCount(1);
  await page.getByRole("link", { name: "Tours", exact: true }).click();
  await user.sees("Find a tour");
  await page.goBack();
  await page.reload();
  await expect(user.control("Explore")).toHaveAttribute("aria-current");
  await expect(user.stones).toHaveCount(1);
  await page.goBack();
  await expect(user.stones).toHaveCount(2);
  await page.goBack();
  await expect(user.heading).toHaveText("Five in a row");
  await page.goForward();
  await expect(user.stones).toHaveCount(2);
});

test("a game is played and stepped through by keyboard alone", async ({ user, page }) => {
  await user.open("/game?tab=play");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("application")).toBeFocused();
  await page.keyboard.type("c12\n");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("gomoku-board [aria-live]")).toHaveText("d12, empty");
  await page.keyboard.press("Space");
  await expect(page.locator(".tree")).toHaveText("1c122d12");
  await page.keyboard.type("[");
  await expect(user.stones).toHaveCount(1);
});

test("analysis has lines to preview, variations, marks and comments", async ({ user, page, hasTouch }) => {
  await user.open("/game?moves=h8i9j8");
  await expect(page.locator(".candidate")).toHaveCount(5);
  await user.press("Stop");
  await page.locator(".line").first()[hasTouch ? "tap" : "hover"]();
  await expect(page.locator(".planned").first()).toBeVisible();
  await user.press("Engine");
  await user.press("Step back");
  await expect(user.stones).toHaveCount(2);
  await user.play("g7");
  await page.getByRole("textbox", { name: "Comment" }).fill("<img src=x> wins");
  await user.press("Triangle");
  await user.point("a1");
  await expect(page.locator(".mark")).toHaveCount(1);
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Comment" })).toHaveValue("<img src=x> wins");
  await expect(page.locator(".variation [aria-current]")).toHaveText("3g7*");
  await user.press("Make this variation the game");
  await expect(page.locator(".variation")).toHaveText("3j8");
  await user.press("Mirror");
  await expect(page.locator(".tree")).toHaveText("1h82g93i7");
  await page.goBack();
  await expect(page.locator(".mark")).toHaveCount(1);
});

test("a review is clicked through, and its mistake retried", async ({ user, page }) => {
  await user.open("/game?black=h8i8j8&white=i9j9i7&turn=white&moves=o15k8&tab=review");
  await user.sees("o15 leaves the open three h8-j8 unanswered.");
  await page.getByRole("slider").click();
  await expect(user.stones).toHaveCount(7);
  await user.press("Retry the mistakes");
  await user.sees("Find a better move.");
  await user.point("a15");
  await user.sees("Try again.");
  await user.press("Show the answer");
  await expect(page.locator(".suggested")).toBeVisible();
});

test("a position is set up, and its proof is walked", async ({ user, page }) => {
  await user.open("/edit?white=a1a3");
  await user.play("h8", "i8", "j8");
  await user.press("Analyse");
  await user.press("Forced win?");
  await user.sees("Black wins by force");
  await user.press("Step on");
  await expect(user.stones).toHaveCount(6);
  await user.point("o1");
  await expect(page.locator(".five")).toHaveCount(1);
});

test("a puzzle from a file is solved, and counts", async ({ user, page }) => {
  await user.open("/puzzles");
  await user.pickFiles("My own", [
    ["mine.jsonl", '{"id": "mine", "black": ["h8", "i8", "j8", "k8"], "white": ["g8", "a1", "a3", "a5"]}'],
  ]);
  await user.sees("Puzzle mine");
  await user.play("l8");
  await page.reload();
  await expect(user.heading).toHaveText("Solved!");
  await user.sees("1 / 1");
});

test("games come in by paste, drop and picker, and names stay text", async ({ user, page }) => {
  await user.open();
  await user.bring("paste", "h8 i9 j10");
  await expect(user.stones).toHaveCount(3);
  await user.sees("No rule is stated, so freestyle is assumed");
  await user.bring("drop", "(;GM[4]SZ[15]RU[renju]PB[<img src=x>];B[hh])", "a.sgf");
  await expect(user.stones).toHaveCount(1);
  await page.getByRole("button", { name: "Open" }).click();
  await user.pickFiles("Choose a file", [["cut.sgf", "(;GM[4];B[h"]]);
  await expect(page.getByRole("dialog")).toContainText("Cannot open cut.sgf: the SGF record is cut off");
  await user.pickFiles("Choose a file", [["b.txt", "a1 a2 a3 a4"]]);
  await expect(user.stones).toHaveCount(4);
  await page.getByRole("link", { name: "Games" }).click();
  await user.sees("<img src=x>");
});

test("a game goes out as a record, a picture and a link", async ({ user, page, knightfive }) => {
  await user.open(`/game?rule=renju&moves=${SHORT_GAME}`);
  await user.press("Share");
  const link = await page.getByLabel("Link to this position").inputValue();
  expect(link).not.toContain("key");
  expect(knightfive.run(["gomoku", "show", "-"], link)[0]).toMatchObject({ rule: "renju", result: "black" });
  const record = await user.download("SGF");
  expect(knightfive.run(["gomoku", "show", "-"], record)[0].moves.join("")).toBe(SHORT_GAME);
  await user.press("Share");
  expect((await user.download("PNG")).subarray(1, 4).toString()).toBe("PNG");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(user.stones).toHaveCount(9);
});

test("the explorer keeps its files through a reload", async ({ user, page }) => {
  await user.open("/game?moves=h8&tab=explore");
  await user.pickFiles("Files", [
    ["a.txt", "h8 i9"],
    ["b.sgf", "(;GM[4]SZ[15]PW[Ben];B[hh];W[gi])"],
    ["c.txt", "h8 h9"],
  ]);
  await user.sees("reach this position: 3 of 3");
  await page.reload();
  await expect(page.getByRole("row").nth(1)).toContainText(/i92.*Ben/);
  await user.press("h9");
  await user.sees("reach this position: 1 of 3");
});

test("Soosyrv-8 is played from a named opening, with a clock that survives a reload", async ({ user, page }) => {
  await user.open();
  const choices = { Opponent: "person", Opening: "soosyrv-8", "Begin with": "D11", Clock: "60+30" };
  for (const [label, option] of Object.entries(choices))
    await page.getByLabel(label, { exact: true }).selectOption(option);
  await user.press("Start a game");
  await user.sees("Renju · 15×15 · D11 Zuisei");
  await user.press("Take White");
  await user.play("h7");
  await user.press("2");
  await user.press("Take Black");
  await user.point("g7");
  await expect(page.locator(".offer")).toHaveCount(1);
  await user.point("i7");
  await user.sees("i7 is symmetric to g7");
  await page.reload();
  await user.sees("Offer fifth move 2 of 2.");
  await user.point("g9");
  await expect(page.locator(".offer")).toHaveCount(2);
  await user.play("g9");
  await expect(page.getByRole("timer").first()).toHaveText(/^1:00:\d\d$/);
  await user.press("Pass");
  await user.sees("passes");
  await user.press("Pass");
  await expect(user.heading).toHaveText("Both players have passed: a draw.");
});

test("a flag falls by itself", async ({ user }) => {
  await user.open("/game?clock=0.02&tab=play");
  await expect(user.heading).toHaveText("Black has run out of time. White wins.");
});
