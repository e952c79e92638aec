/** The tables at which this browser has sat, for the home screen to offer again. */
/** @import { Scene } from "../types.js" */
import { slot } from "./memory.js";

const KEPT = 20;
const stored = slot("visits");

/**
 * @typedef {object} Visit
 * @property {string} code
 * @property {string} game
 * @property {Scene["table"]["status"]} status
 * @property {number} at When the status was first seen, in milliseconds.
 * @property {number} you
 * @property {string[]} names
 * @property {Scene["table"]["result"]} result
 */

/** @returns {Visit[]} The latest first. */
export function visits() {
  try {
    return JSON.parse(stored.get() ?? "[]").filter((/** @type {Visit} */ { names }) => names);
  } catch {
    return [];
  }
}

/**
 * Note how a table stands. A watcher's is not kept.
 * @param {Pick<Scene, "table" | "you">} scene
 */
export function rememberTable({ table: { code, game, status, seats, result }, you }) {
  if (you === null) return;
  const all = visits();
  const known = all.find((visit) => visit.code === code);
  const at = known?.status === status ? known.at : Date.now();
  const visit = { code, game, status, at, you, names: seats.map(({ name }) => name), result };
  const latest = [visit, ...all.filter((other) => other !== known)].sort((a, b) => b.at - a.at);
  stored.set(JSON.stringify(latest.slice(0, KEPT)));
}

/** @param {string} code */
export function forgetTable(code) {
  stored.set(JSON.stringify(visits().filter((visit) => visit.code !== code)));
}
