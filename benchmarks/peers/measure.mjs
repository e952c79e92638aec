// What is measured on every server alike: two-player Pig, holding at 20.
import { setTimeout as sleep } from "node:timers/promises";
import { metered, round, rssKiB, setting, startServer } from "./meter.mjs";
import { choose } from "./pig.mjs";
import { openTables, playFor, playMoves, table } from "./tables.mjs";

/** @import { Command } from "./meter.mjs" */
/** @import { OpenGame, Seen } from "./pig.mjs" */

const DEADLINE = 120;

/** @param {OpenGame} openGame @param {number} port @param {(state: Seen) => string} policy */
export function pigTable(openGame, port, policy = choose) {
  return table(2, async (/** @type {(seat: number, state: Seen) => void} */ onState) => {
    const send = await openGame(port, onState);
    return ([state]) => {
      send(state.turn, policy(state));
      return state.turn;
    };
  });
}

/**
 * The cost of a move when tables play flat out, then its latency at a steady rate.
 * @param {Command} command
 * @param {OpenGame} openGame
 */
export async function load(command, openGame) {
  const [games, seconds] = [setting("GAMES", 100), setting("DURATION", 5)];
  const period = (games / setting("RATE", 200)) * 1000;
  const { port, pid } = await startServer(command, DEADLINE);
  const tables = await openTables(games, () => pigTable(openGame, port));
  await playFor(tables, setting("WARMUP", 4));
  const closed = await metered(pid, () => playFor(tables, seconds));
  await sleep(300);
  const paced = await metered(pid, () => playFor(tables, seconds, period));
  return { games, closed, paced, rss_loaded_mib: round(rssKiB(pid) / 1024) };
}

/**
 * How much the server grows for each connection to a game that has begun.
 * @param {Command} command
 * @param {OpenGame} openGame
 */
export async function memory(command, openGame) {
  const games = setting("IDLE_GAMES", 500);
  const { port, pid } = await startServer(command, DEADLINE);
  const idle = rssKiB(pid);
  await playMoves(await openTables(games, () => pigTable(openGame, port)), 1);
  await sleep(500);
  return {
    games,
    rss_idle_mib: round(idle / 1024),
    rss_per_connection_kib: round((rssKiB(pid) - idle) / (2 * games), 1),
  };
}
