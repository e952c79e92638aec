/** @import { Description, Table } from "../types.js" */
import { forgetTable } from "./visits.js";

/** @typedef {{kind: "nearby" | "public" | "local", url: string, qr: string}} Link */

const UNREACHABLE = "unreachable";
const GATEWAY_FAILURES = [502, 503, 504];
const RETRIES_MS = [300, 700, 1000, 2000, 3000, 4000, 4000, 5000];

/** @type {Record<string, Description>} */
const described = {};

/**
 * GET, or POST if there is a body. A failure's message is fit to show, and its `cause` is the
 * server's error code.
 * @param {string} path
 * @param {object} [body] A Blob goes as it is, and anything else as JSON.
 */
export async function request(path, body) {
  const raw = body instanceof Blob;
  const headers = { "Content-Type": raw ? "application/octet-stream" : "application/json" };
  const init = body && { method: "POST", headers, body: raw ? body : JSON.stringify(body) };
  const response = await fetch(`api/${path}`, init).catch(() => {
    const message = "The server is out of reach. Check your connection and try again.";
    throw new Error(message, { cause: UNREACHABLE });
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const { code, message = `The server said ${response.status}. Try again.` } = answer?.error ?? {};
  const down = GATEWAY_FAILURES.includes(response.status);
  throw new Error(message, { cause: code ?? (down ? UNREACHABLE : undefined) });
}

/**
 * Ride out a restart of the server, with a request that is safe to repeat.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {() => void} [onDelay]
 */
export async function patiently(attempt, onDelay) {
  for (const ms of RETRIES_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Error && error.cause === UNREACHABLE)) throw error;
    }
    onDelay?.();
    await new Promise((resolve) => setTimeout(resolve, ms));
  }
  return attempt();
}

/** @param {string} code */
export const tableRoute = (code) => `tables/${encodeURIComponent(code)}`;

/**
 * @param {string[]} games
 * @returns {Promise<Record<string, Description>>}
 */
export async function describeGames(games) {
  const entries = games.map(async (game) => {
    described[game] ??= await patiently(() => request(`games/${game}`));
    return [game, described[game]];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/**
 * A table that turns out to be gone is no longer offered on the home screen.
 * @param {string} code
 * @returns {Promise<Table>}
 */
export function getTable(code) {
  return request(tableRoute(code)).catch((error) => {
    if (error.cause === "not_found") forgetTable(code);
    throw error;
  });
}

/**
 * @param {string} code
 * @returns {Promise<{links: Link[]}>}
 */
export function getInvite(code) {
  return request(`${tableRoute(code)}/invite`);
}

/**
 * All of a table's public events so far.
 * @param {string} code
 * @returns {Promise<any[]>}
 */
export async function getEvents(code) {
  return (await request(`${tableRoute(code)}/events`)).events;
}

/**
 * @param {{game: string, name: string, token: string, options: object}} table
 * @returns {Promise<{code: string}>}
 */
export function createTable(table) {
  return request("tables", table);
}

/**
 * @param {string} code
 * @param {{token: string} & ({name: string} | {claim: string})} seat
 */
export async function takeSeat(code, seat) {
  await request(`${tableRoute(code)}/seats`, seat);
}
