// Requests about the game that is shown.

/** @import { GameAction } from "../generated/messages.js" */
import { send } from "../client.js";

/** @param {GameAction} action */
export function act(action) {
  send({ type: "game", action });
}

/**
 * The same, for a button or a key.
 * @param {GameAction} action
 */
export function acting(action) {
  return () => act(action);
}
