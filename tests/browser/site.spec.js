// What only the static site has: its worker, its storage, and its life offline.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "./hosts.js";
import { benchIn, expect, test } from "./support.js";

const isKeptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const versionOf = (page) =>
  page
    .locator("script")
    .getAttribute("src")
    .then((source) => source.split("/")[0]);

async function countGames(user) {
  await user.page.getByRole("link", { name: "Games", exact: true }).click();
  await expect(user.heading).toHaveText("My games");
  return user.page.locator(".game-card").count();
}

/** Puts `code` at the start of the worker's database.js, and of the page's. */
function prefixDatabase(site, code) {
  const { read } = site;
  site.read = async (name) => (name.endsWith("/database.js") ? `${code};${await read(name)}` : read(name));
}

test("the site is at most 5 MB compressed", () => {
  const files = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
  console.log(`${files.length} files, ${bytes} bytes compressed`);
  expect(bytes).toBeLessThan(5_000_000);
});

test("damaged puzzle progress is kept in backups, and saving continues", async ({ user, page }) => {
  await user.open();
  await page.evaluate(async () => {
    const { openDatabase, transact } = await import(new URL("database.js", document.querySelector("script").src));
    const entry = { id: "progress", form: "{damaged", time: 0, date: "2026-01-01", revision: 1000 };
    await transact(openDatabase(), "entries", (store) => store.put(entry));
  });
  await user.open("/puzzles");
  await user.sees("Your puzzle progress was damaged");
  await user.press("Answer");
  await user.sees("0 / 1");
  await page.reload();
  await user.sees("0 / 1");
  expect(await countGames(user)).toBe(0);
  expect((await user.download("Save a backup")).toString()).toContain("{damaged");
});

test("it gives the native bench count, and the native tours", async ({ user, page, knightfive }) => {
  for (const [query, options] of [
    ["size=31x20&seed=7", ["--size", "31x20", "--seed", "7"]],
    ["size=16&leaper=2,3&closed=1&seed=3", ["--size", "16", "--leaper", "2,3", "--closed", "--seed", "3"]],
  ]) {
    await user.open(`/tour?${query}`);
    await user.sees(`tour of all ${query.includes("31") ? 620 : 256} squares`);
    await user.press("Export");
    expect(JSON.parse(await user.download("JSON")).squares).toEqual(knightfive.run(["tour", ...options])[0].squares);
  }
  expect((await benchIn(page))[0]).toBe(knightfive.run(["gomoku", "bench"])[0].nodes);
});

test("a board and the progress are shown before the engine has loaded", async ({ user, page, knightfive }) => {
  const { read } = knightfive;
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  knightfive.read = (name) => (name.endsWith(".wasm") ? released.then(() => read(name)) : read(name));
  await page.goto(`${knightfive.url}#/game?moves=h8`);
  await expect(page.locator(".wood")).toBeVisible();
  await expect(page.getByRole("progressbar", { name: "Loading the engine" })).toBeVisible();
  release();
  await expect(user.stones).toHaveCount(1);
});

test("after one visit it reloads offline, and can be installed", async ({ user, page, knightfive, context }) => {
  await user.open("/game?engine=white&level=3");
  await user.play("h8");
  await isKeptOffline(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map((error) => error.errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  await knightfive.stop();
  await page.reload();
  await expect(user.stones).toHaveCount(2);
  await user.play("a1");
  await expect(user.stones).toHaveCount(4);
});

test("an update waits for the next load, and mixes no files", async ({ user, page, knightfive }) => {
  await user.open("/game?tab=play");
  await user.play("h8");
  await isKeptOffline(page);
  const [old, next, { read }] = [await versionOf(page), "app-0123456789abcdef", knightfive];
  const publish = (isWhole) => async (name) => {
    if (name.startsWith(old) || (!isWhole && name.endsWith(".wasm"))) throw new Error("not there");
    const content = await read(name.replace(next, old));
    return name.includes("/") ? content : content.toString().replaceAll(old, next);
  };
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(installing.state))
        await new Promise((done) => installing.addEventListener("statechange", done));
      return installing.state;
    });
  knightfive.read = publish(false);
  expect(await update()).toBe("redundant");
  knightfive.read = publish(true);
  expect(await update()).toBe("activated");

  const other = await user.inAnotherTab();
  await expect(other.stones).toHaveCount(1);
  expect([await versionOf(page), await versionOf(other.page)]).toEqual([old, next]);
  // The open page can even start its worker again, from files that the host no longer has.
  await page.workers()[0].evaluate(() => close());
  await user.sees("has been started again");
  await expect.poll(() => page.workers().map((worker) => worker.url().includes(old))).toEqual([true]);
  await expect(async () => {
    await user.point("i9");
    await expect(user.stones).toHaveCount(2, { timeout: 1000 });
  }).toPass();

  await page.reload();
  await expect(user.stones).toHaveCount(2);
  await other.page.reload();
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
});

test("two tabs never overwrite each other, and share their settings", async ({ user, page }) => {
  await user.open("/game?tab=play");
  await user.play("h8");
  await page.getByRole("button", { name: "Settings" }).click();
  await user.press("Dark");
  await user.press("Close");
  const other = await user.inAnotherTab();
  await expect(other.stones).toHaveCount(1);
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await user.play("a1");
  await other.play("b2");
  await other.sees("as a copy");
  await page.reload();
  await expect(page.locator(".tree")).toHaveText("1h82a1");
  expect(await countGames(user)).toBe(2);
});

test("a backup of the first version is restored, kept and saved again whole", async ({ user, page }) => {
  const backup = readFileSync(new URL("../../crates/knightfive-wasm/tests/backup-1.json", import.meta.url), "utf8");
  await user.open("/games");
  await user.pickFiles("Restore a backup", [["cut.json", backup.slice(0, 99)]]);
  await user.sees("Nothing was changed.");
  await user.pickFiles("Restore a backup", [["backup.json", backup]]);
  await user.sees("Games added: 1");
  await page.reload();
  await expect(page.locator(".game-card")).toHaveCount(1);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(JSON.parse(await user.download("Save a backup"))).toMatchObject(JSON.parse(backup));
});

test("when storage is full it says so, and saves the game once there is room", async ({ user, page, knightfive }) => {
  // A browser's own quota cannot be made to fail one small write.
  prefixDatabase(
    knightfive,
    `const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value) {
      if (!self.isFull) return put.call(this, value);
      Object.defineProperty(this.transaction, "error", { value: new DOMException("", "QuotaExceededError") });
      this.transaction.abort();
    }`,
  );
  await user.open("/game?tab=play");
  await page.workers()[0].evaluate(() => Object.assign(self, { isFull: true }).isFull);
  await user.play("h8", "i9");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.workers()[0].evaluate(() => Object.assign(self, { isFull: false }).isFull);
  await user.press("Step back");
  await expect(page.getByRole("alert")).toBeEmpty();
  await page.reload();
  await expect(page.locator(".tree")).toHaveText("1h82i9");
});

test("when storage is denied play goes on, and even a dead worker loses no move", async ({
  user,
  page,
  knightfive,
}) => {
  prefixDatabase(knightfive, `indexedDB.open = () => { throw new DOMException("", "SecurityError"); }`);
  await user.open("/game?engine=white&level=3");
  await expect(page.getByRole("alert")).toContainText("lets nothing be stored");
  await user.play("h8");
  await expect(user.stones).toHaveCount(2);
  const [restarted] = await Promise.all([page.waitForEvent("worker"), page.workers()[0].evaluate(() => close())]);
  expect(restarted.url()).toMatch(/worker\.js$/);
  await expect(async () => {
    await user.point("a1");
    await expect(user.stones).toHaveCount(4, { timeout: 2000 });
  }).toPass();
  expect(await countGames(user)).toBe(1);
});

test("a job that needs too much memory points to the installed program", async ({ user }) => {
  await user.open("/tour?size=2000&leaper=2,3");
  await user.sees("The installed program can use more: knightfive tour.");
  await user.bring("drop", " ".repeat(17 << 20), "large.rif");
  await expect(user.page.getByRole("dialog")).toContainText("The installed program takes larger ones.");
});

for (const canSuspend of [true, false]) {
  test.describe(canSuspend ? "where WebAssembly can be suspended" : "where it cannot", () => {
    // That is how such a worker learns of a request.
    test.use({ expectedErrors: canSuspend ? null : /ERR_FILE_NOT_FOUND/ });

    test("requests are answered during a review, which then finishes", async ({ user, page }) => {
      if (!canSuspend) await page.addInitScript(() => Reflect.deleteProperty(WebAssembly, "Suspending"));
      await user.open("/game?moves=h8i9j8i8i7k9h6g5&tab=review");
      await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d/);
      await user.press("Step back");
      await expect(user.stones).toHaveCount(7);
      await expect(page.getByRole("progressbar")).toBeVisible();
      await user.sees("lost the game at move");
      const listed = await page.locator(".verdicts b").allTextContents();
      expect(listed).toEqual([...new Set(listed)]);
    });
  });
}
