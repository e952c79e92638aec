// Starts pushluck and plays on it, using only what docs/protocol.md describes.
import { once } from "node:events";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import WebSocket from "ws";
import { fail } from "./meter.mjs";

/** @typedef {{includes(text: string): boolean, toString(): string}} Bytes */

const VENV_PYTHON = fileURLToPath(new URL("../../.venv/bin/python", import.meta.url));

/** @type {import("./meter.mjs").Command} */
export function command(port, dir) {
  // Not PUSHLUCK_DB, which may well name a database that holds real games.
  const db = process.env.BENCH_DB ?? join(dir, "tables.db");
  const flags = ["--host", "127.0.0.1", "--port", port, "--no-rate-limits", "--db", db];
  return [process.env.BENCH_PYTHON ?? VENV_PYTHON, "-m", "pushluck", "serve", ...flags];
}

/** @type {import("./pig.mjs").OpenGame} */
export async function openGame(port, onState) {
  /** @type {unknown[]} */
  const prompts = [];
  const setup = { game: "pig", options: { rules: "classic", target: 1000 } };
  const act = await startTable(port, setup, 2, (seat, message) => {
    const { seq, table, view, prompt } = JSON.parse(message.toString());
    const over = table.status === "finished";
    prompts[seat] = prompt?.id;
    onState(seat, { seq, turn: view.current, pot: view.turn_total, over });
    return over;
  });
  return (seat, action) => act(seat, prompts[seat], action);
}

/**
 * Seat some people, connect them and start their game.
 * @param {number} port
 * @param {{game: string, options?: object}} setup
 * @param {number} seats
 * @param {(seat: number, message: Bytes) => boolean} onState Gets each `state` of the game,
 *   unparsed, and says whether it was the last.
 * @returns {Promise<(seat: number, prompt: unknown, action: string) => void>}
 */
export async function startTable(port, setup, seats, onState) {
  const tables = `127.0.0.1:${port}/api/tables`;
  const host = await post(`http://${tables}`, { ...setup, name: "p0" });
  const tokens = [host.token];
  while (tokens.length < seats) {
    const guest = await post(`http://${tables}/${host.code}/seats`, { name: `p${tokens.length}` });
    tokens.push(guest.token);
  }
  const sockets = await Promise.all(
    tokens.map((token) => greet(`ws://${tables}/${host.code}/socket`, token)),
  );
  sockets.forEach((socket, seat) => {
    let started = false;
    const dropped = () => fail("The server closed a socket.");
    /** @param {Bytes} message */
    const onMessage = (message) => {
      if (!isState(message)) return;
      started ||= JSON.parse(message.toString()).view !== null;
      if (started && onState(seat, message)) {
        socket.off("message", onMessage).off("close", dropped).close();
      }
    };
    socket.on("message", onMessage).on("close", dropped);
  });
  sockets[0].send(JSON.stringify({ type: "start" }));
  return (seat, prompt, action) =>
    sockets[seat].send(JSON.stringify({ type: "act", prompt, action }));
}

/** Any refusal ends the run, so that no figure counts a move that was not made. @param {Bytes} message */
function isState(message) {
  if (message.includes('"type":"state"')) return true;
  const parsed = JSON.parse(message.toString());
  if (parsed.type === "error") fail(`The server refused a message: ${parsed.message}`);
  return parsed.type === "state";
}

/** @param {string} url @param {string} token */
async function greet(url, token) {
  const socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", token }));
  const [answer] = await once(socket, "message");
  if (!isState(answer)) fail(`The server answered hello with ${answer}`);
  return socket;
}

/** @param {string} url @param {object} body @returns {Promise<{code: string, token: string}>} */
async function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) fail(`The server refused ${url}: ${await response.text()}`);
  return response.json();
}
