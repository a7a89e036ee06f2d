// Each test gets a host of its own, and fails on any console error.

import { readFileSync, rmSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { Knightfive, Site } from "./hosts.js";

export { expect };

/** Black makes an open three, White does not answer it, and Black wins. */
export const SHORT_GAME = "h8h9i8g10j8a1k8l8g8";

export const test = base.extend({
  /** What the browser itself logs when a connection is refused, in a test that brings that about. */
  expectedErrors: [null, { option: true }],

  isSite: [false, { option: true }],

  knightfive: async ({ context, expectedErrors, isSite }, use) => {
    const [knightfive, errors] = [isSite ? new Site() : new Knightfive(), []];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(error.error().stack));
    context.on("request", (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) errors.push(`loads ${request.url()}`);
    });
    await knightfive.start();
    await use(knightfive);
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    await Promise.all(context.pages().map((page) => page.close()));
    await knightfive.stop();
    rmSync(knightfive.home, { recursive: true });
  },

  user: async ({ page, knightfive, hasTouch }, use) => use(new User(page, knightfive, hasTouch)),
});

/** Runs `gomoku bench` in the site's worker, and gives its nodes and their speed. */
export function benchIn(page) {
  return page.workers()[0].evaluate(async () => [...(await import(new URL("engine.js", location.href))).bench()]);
}

/** Someone at a page, with a mouse or a finger. */
class User {
  constructor(page, knightfive, hasTouch) {
    Object.assign(this, { page, knightfive, hasTouch });
    this.heading = page.getByRole("heading", { level: 1 });
    this.stones = page.locator("gomoku-board .stone:not(.early, .pending)");
    this.main = page.getByRole("main");
  }

  async open(route = "/") {
    await this.page.goto(`${this.knightfive.url}#${route}`);
    await expect(this.page.locator(".screen > :not(.unseen, .loading)")).toBeVisible();
  }

  async inAnotherTab(url = this.page.url()) {
    const tab = await this.page.context().newPage();
    await tab.goto(url);
    return new User(tab, this.knightfive, this.hasTouch);
  }

  control(name) {
    const scope = this.page.locator("dialog[open], main:not(:has(~ dialog[open]))");
    const [button, link, toggle] = ["button", "link", "switch"].map((role) =>
      scope.getByRole(role, { name, exact: true }),
    );
    return button.or(link).or(toggle);
  }

  async press(name) {
    await this.control(name).click();
  }

  async sees(text) {
    await expect(this.main.getByText(text).and(this.page.locator(":not(.unseen)")).first()).toBeVisible();
  }

  async touch({ x, y }) {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** The place on the screen of a point of the Gomoku board, found by its labels. */
  async placeOf(point) {
    const board = this.page.locator("gomoku-board");
    await board.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const [column, row] = await Promise.all(
      [point[0], point.slice(1)].map((label) => board.locator(".grid").getByText(label, { exact: true }).boundingBox()),
    );
    return { x: column.x + column.width / 2, y: row.y + row.height / 2 };
  }

  /** Clicks a point, or taps it and then again to confirm. */
  async point(point) {
    const place = await this.placeOf(point);
    await this.touch(place);
    if (await this.page.locator(".confirm").isVisible()) await this.touch(place);
  }

  /** Places stones, and waits for each. */
  async play(...points) {
    for (const point of points) {
      const count = await this.stones.count();
      await this.point(point);
      await expect(this.stones).not.toHaveCount(count);
    }
  }

  /** The place of a square of a tour's board of `side` by `side`, with both counted from 0. */
  async placeOfSquare(side, row, col) {
    const canvas = this.page.locator("canvas").first();
    await canvas.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const box = await canvas.boundingBox();
    const square = (box.width - 24) / side;
    return { x: box.x + 21 + (col + 0.5) * square, y: box.y + 2 + (row + 0.5) * square };
  }

  async square(side, row, col) {
    await this.touch(await this.placeOfSquare(side, row, col));
  }

  /** Pastes or drops `text`, as a file if it has a `name`. */
  async bring(way, text, name) {
    await this.page.evaluate(
      ([way, text, name]) => {
        const data = new DataTransfer();
        if (name) data.items.add(new File([text], name));
        else data.setData("text/plain", text);
        const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
        document.body.dispatchEvent(way === "paste" ? new ClipboardEvent(way, options) : new DragEvent(way, options));
      },
      [way, text, name],
    );
  }

  async pickFiles(button, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles(files.map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })));
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFileSync(await download.path());
  }
}

/** Prints the times of a benchmark. */
export function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b).map((time) => time.toFixed(0));
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))];
  console.log(`${name}: median ${at(0.5)} ms, 95% within ${at(0.95)} ms, slowest ${at(1)} ms, of ${sorted.length}`);
}
