// Pig as a boardgame.io game.
import { hold, initial, roll } from "./pig.mjs";

/** @import { State } from "./pig.mjs" */
/** @typedef {{G: State, random: {D6(): number}, events: {endTurn(): void}}} Context */

/**
 * `client: false` turns off the optimistic local update, so that an update seen by a client
 * always came from the server.
 * @param {(state: State, random: Context["random"]) => void} apply
 */
const serverMove = (apply) => ({
  client: false,
  /** @param {Context} context */
  move: ({ G, random, events }) => {
    const turn = G.turn;
    apply(G, random);
    if (G.turn !== turn) events.endTurn();
  },
});

export const Pig = {
  name: "pig",
  disableUndo: true,
  setup: initial,
  moves: { roll: serverMove((G, random) => roll(G, random.D6())), hold: serverMove(hold) },
};
