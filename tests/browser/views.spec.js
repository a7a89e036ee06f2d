// Every view, in both themes and languages: axe finds nothing, and nothing scrolls sideways.
// With SCREENSHOTS set to a folder, a picture of each is saved there.

import AxeBuilder from "@axe-core/playwright";
import { labels } from "../../crates/knightfive-web/page/generated/labels.js";
import { expect, SHORT_GAME, test } from "./support.js";

const folder = process.env.SCREENSHOTS;
const MIDDLE_GAME = "h8i9j8i8i7k9h6g5j9h7j6j7";
const RECORD = `(;GM[4]SZ[15]RU[Renju]PB[Knightfive]PW[Knightfive];B[hh];W[ig];B[jj];W[gg];B[hj];W[hg];B[jg];W[ji];B[ii]
  (;W[ih];B[kj];W[ij];B[jh]C[Compare this with the line from g8.])(;W[gh];B[kk];W[ll];B[gk]))`;

const idle = (user) => expect(user.page.locator(".work, .thinking")).toHaveCount(0);

async function withGames(user, route) {
  await user.open();
  for (const moves of [SHORT_GAME, MIDDLE_GAME, "h8i9i8g8j8k8"]) {
    await user.bring("paste", moves);
    await expect(user.stones).toHaveCount(moves.match(/\d+/g).length);
  }
  await user.open(route);
  await expect(user.page.locator(".game-card, .explorer").first()).toBeVisible();
}

const VIEWS = {
  home: (user) => withGames(user, "/"),
  games: (user) => withGames(user, "/games"),
  play: (user) => user.open("/game?rule=renju&engine=white&level=3&moves=h8g9i8f10j9h10j10a1"),
  won: (user) => user.open(`/game?engine=white&level=3&moves=${SHORT_GAME}`),
  swap2: async (user) => {
    await user.open("/game?opening=swap2&tab=play");
    await user.play("h8", "i9", "k9");
  },
  zone: async (user) => {
    await user.open("/game?rule=renju&opening=rif&clock=5%2B3&tab=play");
    await user.play("h8", "h9");
  },
  offers: async (user, words) => {
    await user.open("/game?rule=renju&opening=yamaguchi&named=D11&clock=5%2B3&tab=play");
    await user.press("3");
    await user.press(words.black === "Black" ? "Take White" : "选择白方");
    await user.play("h7");
    await user.point("g7");
    await expect(user.page.locator(".offer")).toHaveCount(1);
  },
  analyse: async (user) => {
    await user.open();
    await user.bring("paste", RECORD);
    await expect(user.page.locator(".candidate").first()).toBeVisible();
    await idle(user);
  },
  proof: async (user, words) => {
    await user.open(`/game?moves=h8a1i8a3i9a5&quiet=1`);
    await user.press(words.forced_win);
    await expect(user.control(words.leave_proof)).toBeVisible();
  },
  review: async (user) => {
    await user.open(`/game?tab=review&moves=${folder ? MIDDLE_GAME : SHORT_GAME}`);
    await idle(user);
    await user.page.locator(".verdicts button").first().click();
  },
  explore: (user) => withGames(user, "/game?tab=explore&moves=h8"),
  editor: (user) => user.open("/edit?rule=renju&black=h8i8j9j10&white=g9f10h10"),
  puzzle: async (user) => {
    await user.open("/puzzles");
    await expect(user.stones.first()).toBeVisible();
  },
  import: async (user, words) => {
    await user.open();
    await user.bring("paste", "not a game");
    await user.page.getByText(words.options, { exact: true }).click();
  },
  share: async (user, words) => {
    await user.open(`/game?moves=${MIDDLE_GAME}&quiet=1`);
    await user.press(words.share);
  },
  settings: async (user, words) => {
    await user.open();
    await user.page.getByRole("button", { name: words.settings }).click();
    await user.page.getByText(words.keyboard, { exact: true }).click();
  },
  lost: (user) => user.open("/game?id=gone"),
  tour: (user) => user.open("/tour?closed=1&holes=27-28.35-36").then(() => idle(user)),
  "no-tour": (user) => user.open("/tour?size=7&start=b1").then(() => idle(user)),
  "huge-tour": (user) => user.open("/tour?size=1000").then(() => idle(user)),
  symmetric: (user) => user.open("/tour?size=10&kind=quarter_turn").then(() => idle(user)),
  giant: (user) => user.open("/tour/giant?step=123456789012345678"),
  "whole-giant": (user) => user.open("/tour/giant").then(() => idle(user)),
  clues: (user) => user.open("/tour/play?size=6&clues=1-a1.8-a5.21-d4.30-f2&path=b3"),
  learn: (user) => user.open("/tour/learn?steps=300"),
  "tour-play": (user) => user.open("/tour/play?path=a1.b3.a5.b7.d8.f7"),
  check: async (user) => {
    await user.open("/tour/check");
    await user.bring("paste", " 1 14  9 20  3\n24 19  2 15 10\n13  8 23  4 21\n17 25  6 11 16\n 7 12 18 22  5");
    await expect(user.page.locator("canvas")).toBeVisible();
  },
};

for (const [language, locale] of [
  ["en", "en-GB"],
  ["zh", "zh-CN"],
]) {
  test.describe(language, () => {
    test.use({ locale });
    // To keep the run short: Chinese changes only the layout, which is tightest on a phone.
    test.skip(({ hasTouch }) => !folder && language === "zh" && !hasTouch);
    for (const [name, reach] of Object.entries(VIEWS)) {
      test(name, async ({ user, page, hasTouch }, { project }) => {
        await reach(user, labels[language]);
        for (const colorScheme of ["light", "dark"]) {
          await page.emulateMedia({ colorScheme });
          await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
          if (folder)
            await page.screenshot({ path: `${folder}/${project.name}-${language}-${colorScheme}-${name}.png` });
          if (language === "en" && (colorScheme === "dark") === hasTouch) {
            const { violations } = await new AxeBuilder({ page })
              .setLegacyMode()
              .options({ resultTypes: ["violations"] })
              .analyze();
            expect.soft(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
          }
        }
        const wide = await page
          .locator("html, dialog[open], .panel")
          .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
        expect(wide).toBe(0);
        expect(await page.evaluate(() => innerWidth)).toBe(page.viewportSize().width);
      });
    }
  });
}
