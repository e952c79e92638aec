// Two-player Pig, shared by both peers. At 100 points the scores reset and play
// goes on in the same room, so that the figures hold moves and no matchmaking.

/** @typedef {{seq: number, turn: number, pot: number, die: number, scores: number[]}} State */
/** @typedef {{seq: number, turn: number, pot: number, over?: boolean}} Seen What a client reports. */
/**
 * What each server's client provides. It calls `onState` with each seat's first state and with
 * every update, and resolves to a function that sends a move.
 * @callback OpenGame
 * @param {number} port
 * @param {(seat: number, state: Seen) => void} onState
 * @returns {Promise<(seat: number, action: string) => void>}
 */

/** @returns {State} */
export const initial = () => ({ seq: 0, turn: 0, pot: 0, die: 0, scores: [0, 0] });

/** Hold at 20. @param {Seen} state */
export const choose = (state) => (state.pot >= 20 ? "hold" : "roll");

/** @param {State} state @param {number} die */
export function roll(state, die) {
  state.seq += 1;
  state.die = die;
  if (die === 1) pass(state);
  else state.pot += die;
}

/** @param {State} state */
export function hold(state) {
  state.seq += 1;
  state.scores[state.turn] += state.pot;
  if (state.scores[state.turn] >= 100) state.scores[0] = state.scores[1] = 0;
  pass(state);
}

/** @param {State} state */
function pass(state) {
  state.pot = 0;
  state.turn = 1 - state.turn;
}
