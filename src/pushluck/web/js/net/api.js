/** @import { Description, Table } from "../types.js" */

/**
 * GET, or POST if there is a body. A failure's message is fit to show.
 * @param {string} path
 * @param {object} [body]
 */
async function request(path, body) {
  const headers = { "Content-Type": "application/json" };
  const init = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, init).catch(() => {
    throw new Error("The server is out of reach. Check your connection and try again.");
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Error(answer?.error?.message ?? `The server said ${response.status}. Try again.`);
}

/** @param {string} code */
const tableRoute = (code) => `tables/${encodeURIComponent(code)}`;

/**
 * @param {string[]} games
 * @returns {Promise<Record<string, Description>>}
 */
export async function describeGames(games) {
  const entries = games.map(async (game) => [game, await request(`games/${game}`)]);
  return Object.fromEntries(await Promise.all(entries));
}

/**
 * @param {string} code
 * @returns {Promise<Table>}
 */
export function getTable(code) {
  return request(tableRoute(code));
}

/**
 * @param {string} code
 * @returns {Promise<{links: {kind: string, url: string, qr: string}[]}>}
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
 * @param {{game: string, name: string, token: string}} table
 * @returns {Promise<{code: string}>}
 */
export function createTable(table) {
  return request("tables", table);
}

/**
 * @param {string} code
 * @param {{name: string, token: string}} seat
 */
export async function takeSeat(code, seat) {
  await request(`${tableRoute(code)}/seats`, seat);
}
