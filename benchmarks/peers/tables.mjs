// The load generator. It knows no server and no game: it opens tables, moves, and times the answers.
import { setTimeout as sleep } from "node:timers/promises";

/**
 * Opens a game, and calls `onState` with each seat's first state and with every update.
 * `seq` rises with each move, and `over` says that there will be no more.
 * @template State
 * @typedef {(onState: (seat: number, state: State) => void) => Promise<Play<State>>} Open
 */
/**
 * Sends one move, given what each seat last saw, and returns the seat that made it.
 * @template State
 * @typedef {(states: State[]) => number} Play
 */
/** @typedef {() => Promise<number>} Move Plays one move, and gives the mover's latency in ms. */

const OPENED_AT_ONCE = 25;

/**
 * A table that never runs out of moves: when its game ends, it opens another.
 * A move is done once every seat has seen it.
 * @template {{seq: number, over?: boolean}} State
 * @param {number} seats
 * @param {Open<State>} open
 * @returns {Promise<Move>}
 */
export async function table(seats, open) {
  /** @type {State[]} */
  const states = [];
  /** @type {Play<State>} */
  let play;
  // Kept apart from the states, since Colyseus's client updates one object in place.
  const seen = new Float64Array(seats);
  const seenAt = new Float64Array(seats);
  let [wanted, missing, wake] = [0, 0, () => {}];

  /** @param {number} seq @returns {Promise<void>} */
  const allSee = (seq) =>
    new Promise((resolve) => {
      [wanted, missing, wake] = [seq, seats, resolve];
    });

  /** @param {number} seat @param {State} state */
  function onState(seat, state) {
    const before = seen[seat];
    if (state.seq <= before) return;
    [seen[seat], states[seat]] = [state.seq, state];
    if (before >= wanted || state.seq < wanted) return;
    seenAt[seat] = performance.now();
    if (--missing === 0) wake();
  }

  async function begin() {
    seen.fill(-1);
    const ready = allSee(0);
    play = await open(onState);
    await ready;
  }

  await begin();
  return async () => {
    const done = allSee(Math.max(...seen) + 1);
    const start = performance.now();
    const mover = play(states);
    await done;
    const latency = seenAt[mover] - start;
    if (states[mover].over) await begin();
    return latency;
  };
}

/** @param {number} count @param {(index: number) => Promise<Move>} openTable */
export async function openTables(count, openTable) {
  /** @type {Move[]} */
  const tables = [];
  while (tables.length < count) {
    const length = Math.min(OPENED_AT_ONCE, count - tables.length);
    const batch = Array.from({ length }, (_, index) => openTable(tables.length + index));
    tables.push(...(await Promise.all(batch)));
  }
  return tables;
}

/**
 * Every table moves again as soon as its last move is seen, or with `period` once every `period`
 * ms, the tables spread evenly over that time. Gives the latencies.
 * @param {Move[]} tables
 * @param {number} seconds
 */
export async function playFor(tables, seconds, period = 0) {
  /** @type {number[]} */
  const latencies = [];
  const start = performance.now();
  const end = start + seconds * 1000;
  await Promise.all(
    tables.map(async (move, index) => {
      let due = start + (period * index) / tables.length;
      for (; Math.max(due, performance.now()) < end; due += period) {
        if (due > performance.now()) await sleep(due - performance.now());
        latencies.push(await move());
      }
    }),
  );
  return latencies;
}

/** Every table makes `count` moves, as fast as it can. @param {Move[]} tables @param {number} count */
export async function playMoves(tables, count) {
  /** @type {number[]} */
  const latencies = [];
  await Promise.all(
    tables.map(async (move) => {
      for (let made = 0; made < count; made++) latencies.push(await move());
    }),
  );
  return latencies;
}
