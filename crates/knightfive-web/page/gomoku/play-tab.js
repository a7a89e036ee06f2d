// Playing a game.

/** @import { GameView } from "../generated/messages.js" */
/** @import { TabParts } from "./tab.js" */
import { button, closeDialog, openDialog, row, toggle } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../words.js";
import { act, acting } from "./act.js";
import { moveTree } from "./tree.js";

function askToResign() {
  const resign = () => {
    act({ type: "resign" });
    closeDialog();
  };
  const content = () => [row(button(t("resign"), resign, { isMain: true }), button(t("play_on"), closeDialog))];
  openDialog(() => t("really_resign"), content);
}

/**
 * @param {GameView} game
 * @returns {TabParts}
 */
export function playTab(game) {
  const { rematch, board } = game;
  const inPlay = () =>
    row(
      button(t("hint"), acting({ type: "hint" }), { icon: "hint" }),
      game.can_pass && button(t("pass"), acting({ type: "pass" }), { isOff: !board.is_open }),
      button(t("offer_draw"), acting({ type: "offer_draw" }), { isOff: !game.can_offer_draw }),
      button(t("resign"), askToResign, { icon: "flag", isOff: game.is_looking_back || !board.is_open }),
      toggle(t("coach"), game.has_coach, acting({ type: "switch_coach" })),
    );
  const afterwards = rematch && [
    row(
      button(t("rematch"), rematch.route, { icon: "turn", isMain: true }),
      button(t("review_game"), acting({ type: "set_tab", tab: "review" })),
      rematch.suggested && button(t("try_level", rematch.suggested[0]), rematch.suggested[1]),
    ),
    h("p.muted", {}, rematch.score),
  ];
  return {
    actions: afterwards ?? [inPlay()],
    content: [
      game.is_looking_back && button(t("back_to_game"), acting({ type: "set_tab", tab: "play" }), { icon: "last" }),
      game.comment && h("p.comment", { tabindex: 0 }, game.comment),
      moveTree(game),
    ],
  };
}
