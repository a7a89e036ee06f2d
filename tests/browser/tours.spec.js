// Tours, as someone with a mouse or a finger uses them.

import { expect, test } from "./support.js";

const canvasImage = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

test("a puzzle is set by its form and by clicks, and Back undoes that", async ({ user, page, knightfive }) => {
  await user.open("/tour");
  await page.getByLabel("Board, as").fill("5");
  await page.keyboard.press("Enter");
  await user.sees("An open tour of all 25 squares.");
  await user.square(5, 0, 1);
  await user.sees("No tour: 5x5 has 13 squares of the corners' colour");
  await page.goBack();
  await user.press("Count all");
  await user.sees("1,728");
  await user.press("Holes");
  await user.square(5, 2, 2);
  await user.sees("tour of all 24 squares.");
  await user.press("Export");
  const [verdict] = knightfive.run(["tour", "verify", "-"], await user.download("Numbered board"));
  expect(verdict).toMatchObject({ valid: true, hole_count: 1 });
});

test("a drag paints a row of holes", async ({ user, page }) => {
  await user.open("/tour");
  await user.press("Holes");
  const [from, to] = [await user.placeOfSquare(8, 0, 0), await user.placeOfSquare(8, 0, 7)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await expect(page).toHaveURL(/holes=0-7$/);
});

test("a million squares are zoomed and dragged", async ({ user, page }) => {
  await user.open("/tour?size=1000");
  await user.sees("1,000,000 squares");
  const whole = await canvasImage(page);
  await page.mouse.move(150, 200);
  await page.mouse.wheel(0, -1500);
  await expect.poll(() => canvasImage(page)).not.toBe(whole);
  const near = await canvasImage(page);
  await page.mouse.down();
  await page.mouse.move(250, 300);
  await page.mouse.up();
  await expect.poll(() => canvasImage(page)).not.toBe(near);
  await user.press("Show the whole board");
  expect((await canvasImage(page)) === whole).toBe(true);
});

test("a long count shows its progress, and is stopped", async ({ user, page }) => {
  await user.open("/tour?size=5x500");
  await user.sees("tour of all 2,500");
  await user.press("Count all");
  await expect(page.getByRole("progressbar", { name: "Counting" })).toHaveAttribute("value", /^0\.\d+/);
  await user.press("Stop");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("the searches go a step, and then at full speed to their ends", async ({ user, page }) => {
  await user.open("/tour/learn?size=5&start=a5");
  await user.press("Step");
  await expect(page.locator(".lane dd").first()).toHaveText("2");
  await user.press("Back");
  await expect(page.locator(".lane dd").first()).toHaveText("1");
  await page.getByRole("slider").press("End");
  await user.press("Run");
  await expect(page.getByText("An open tour of all 25 squares.")).toHaveCount(3);
  await user.press("Restart");
  await expect(page.locator(".lane dd").first()).toHaveText("1");
});

test("a tour is played by click and key, with hints", async ({ user, page }) => {
  await user.open("/tour/play?size=5");
  await user.square(5, 4, 0);
  await user.sees("Step 1: a1.");
  await user.square(5, 0, 0);
  await user.sees("a5 is not one move away.");
  await page.getByRole("application").focus();
  await page.keyboard.type("b3\n");
  await user.sees("Step 2: b3.");
  await page.reload();
  await user.press("Hint");
  await user.sees("leads to a tour.");
  await user.press("Finish it");
  await user.sees("25 / 25");
});

test("a printout gets its first wrong step, and keeps it through a reload", async ({ user, page }) => {
  await user.open("/tour/check");
  await page.getByLabel("Paste what").fill("Result:\n1 4 7 10\n12 9 2 6\n3 5 11 8");
  await page.getByRole("button", { name: "Check" }).click();
  await user.sees("step 5 goes from 1,2 to 3,2");
  await page.reload();
  await user.sees("step 5 goes from 1,2 to 3,2");
  await user.bring("drop", "1 4 7 10\n12 9 2 5\n3 6 11 8", "out.txt");
  await user.sees("Valid: an open tour of 3x4.");
  await page.reload();
  await user.sees("Valid: an open tour of 3x4.");
});

test("symmetric tours are listed and counted", async ({ user, page }) => {
  await user.open("/tour?size=6");
  await page.getByLabel("Kind").selectOption("quarter_turn");
  await user.sees("Symmetry: half turn, quarter turn.");
  await user.press("Count classes");
  await user.sees("their direction: 5");
  await page.getByLabel("Which").selectOption("listed");
  await user.sees("Number 1 in the list");
  await user.press("Another");
  await user.sees("Number 2 in the list");
  await page.getByLabel("Which").selectOption("uniform");
  await user.sees("A closed tour of all 36 squares.");
  const chooser = page.waitForEvent("filechooser");
  await user.press("Open a map");
  const buffer = Buffer.from("1 . . .\n. . . .\n. 6 . .");
  await (await chooser).setFiles({ name: "map.txt", mimeType: "text/plain", buffer });
  await expect(page).toHaveURL(/size=3x4&clues=1-a3.6-b1$/);
});

test("a clue puzzle is made, printed and finished", async ({ user, page }) => {
  await user.open("/tour/play?size=5");
  await user.press("Hard");
  await expect(page).toHaveURL(/clues=/);
  expect(String(await user.download("A picture to print"))).toContain("<svg");
  await page.reload();
  await user.press("Finish it");
  await user.sees("25 / 25");
});

test("a giant is zoomed down to a step", async ({ user, page }) => {
  await user.open("/tour/giant");
  await user.sees("1,000,000,000,000,000,000 squares");
  const whole = await canvasImage(page);
  await page.getByLabel("Go to a step").fill("123456789012345678");
  await page.keyboard.press("Enter");
  await user.sees("Step 123456789012345678 is on");
  await expect.poll(() => canvasImage(page)).not.toBe(whole);
});
