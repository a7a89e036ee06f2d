// The first page, and the list of the user's games.

/** @import { GameCard, GamesView, HomeView, Named } from "../generated/messages.js" */
/** @import { Icon } from "../icons.js" */
/** @import { Screen } from "../screen.js" */
/** @import { Label } from "../words.js" */
import { routeWith } from "../address.js";
import { backupButtons } from "../backups.js";
import { button, choice, menu, row, toggle } from "../controls.js";
import { h } from "../dom.js";
import { notices } from "../feedback.js";
import { icon } from "../icons.js";
import { change, settings } from "../settings.js";
import { t } from "../words.js";
import { dot, thumbnail } from "./drawing.js";
import { sizeMenus } from "./size.js";

/** @type {[string, Icon, Label, Label][]} */
const TILES = [
  ["/game?tab=analyse", "analyse", "analyse", "about_analysis"],
  ["/puzzles", "puzzle", "puzzles", "about_puzzles"],
  ["/tour", "knight", "knights_tours", "about_tours"],
];

function newGameRoute() {
  const { opponent, colour, level, rule, rows, cols, opening, namedOpening, clock, hasCoach } = settings;
  const engine = opponent === "itself" ? "both" : opponent === "computer" && (colour === "black" ? "white" : "black");
  return routeWith("/game", {
    rule,
    size: `${rows}x${cols}`,
    opening,
    named: namedOpening || false,
    clock: clock || false,
    engine,
    level,
    coach: hasCoach && "1",
    tab: "play",
  });
}

/**
 * @param {Named[]} options
 * @param {string} value
 */
function summary(options, value) {
  return options.find((option) => option.value === value)?.summary;
}

/** @param {HomeView} view */
function newGameForm({ rules, levels, openings, usual_rules, swapping, named_openings, clocks }) {
  const { opponent, colour, level, rule, opening, namedOpening, clock, hasCoach } = settings;
  const opponents = [
    { value: "computer", name: t("the_computer") },
    { value: "person", name: t("two_players") },
    { value: "itself", name: t("computer_itself") },
  ];
  const isSwap = swapping.includes(opening);
  /** @type {[string, string, import("../dom.js").Child][]} */
  const colours = [
    ["black", t(isSwap ? "offer_opening" : "black"), !isSwap && dot("black")],
    ["white", t(isSwap ? "choose_colour" : "white"), !isSwap && dot("white")],
  ];
  return h(
    "div.stack",
    {},
    h(
      "div.fields",
      {},
      menu(t("opponent"), opponents, opponent, (opponent) => change({ opponent })),
      opponent !== "person" && menu(t("level"), levels, level, (level) => change({ level })),
      opponent === "computer" && choice(t("you_play"), colours, colour, (colour) => change({ colour })),
      menu(t("rule"), rules, rule, (rule) => change({ rule })),
      sizeMenus(settings, change),
      menu(t("opening"), openings, opening, (opening) =>
        change({ opening, rule: new Map(usual_rules).get(opening) ?? rule }),
      ),
      menu(t("begin_with"), named_openings, namedOpening, (namedOpening) => change({ namedOpening })),
      menu(t("clock"), clocks, clock, (clock) => change({ clock })),
    ),
    h("p.muted", {}, [summary(rules, rule), opening !== "free" ? summary(openings, opening) : ""].join(" ")),
    toggle(t("coach_explained"), hasCoach, (hasCoach) => change({ hasCoach })),
  );
}

/** @param {GameCard} game */
function card({ route, board, players, details, result, is_over }) {
  return h(
    "li",
    {},
    h(
      "a.card.game-card",
      { href: `#${route}` },
      thumbnail(board),
      h(
        "div",
        {},
        h("p.name", {}, dot("black"), h("bdi", {}, players[0])),
        h("p.name", {}, dot("white"), h("bdi", {}, players[1])),
        h("p.muted", {}, details[0], h("br"), details[1]),
        h("p.badge", { class: !is_over && "open" }, is_over ? result : t("continue")),
      ),
    ),
  );
}

/**
 * @param {HomeView} view
 * @returns {Screen}
 */
export function homeScreen(view) {
  const tile = (/** @type {(typeof TILES)[0]} */ [route, picture, name, about]) =>
    h(
      "a.card.tile",
      { href: `#${route}` },
      icon(picture),
      h("div", {}, h("h2", {}, t(name)), h("p.muted", {}, t(about))),
    );
  const content = h(
    "div.page",
    {},
    notices(),
    h(
      "section.card.hero",
      {},
      h(
        "div.stack",
        {},
        h("h1", {}, t("headline")),
        h("p.lead", {}, t("tagline")),
        button(t("start_game"), newGameRoute(), { icon: "run", isMain: true }),
        newGameForm(view),
      ),
      thumbnail(view.cover),
    ),
    view.recent.length > 0 &&
      h(
        "section.stack",
        {},
        h("div.spread", {}, h("h2", {}, t("recent_games")), button(t("all_games"), "/games")),
        h("ul.cards", {}, view.recent.map(card)),
      ),
    h("div.cards", {}, TILES.map(tile)),
  );
  return { title: "", section: "play", content };
}

/**
 * @param {GamesView} view
 * @returns {Screen}
 */
export function gamesScreen({ games, page, has_more }) {
  const backups = backupButtons();
  const content = h(
    "div.page",
    {},
    h("div", {}, h("h1", {}, t("my_games")), h("p.muted", {}, t(backups ? "about_games_here" : "about_games"))),
    backups,
    notices(),
    games.length > 0
      ? h("ul.cards", {}, games.map(card))
      : h(
          "div.empty",
          {},
          icon("games"),
          h("p", {}, t("no_games")),
          button(t("start_game"), newGameRoute(), { isMain: true }),
        ),
    row(
      page > 1 && button(t("newer"), `/games?page=${page - 1}`, { icon: "back" }),
      has_more && button(t("older"), `/games?page=${page + 1}`, { icon: "forward" }),
    ),
  );
  return { title: t("my_games"), section: "games", content };
}
