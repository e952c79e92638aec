// Plays Pig through Colyseus's own client.
import { Client } from "@colyseus/sdk";

/** @type {import("./pig.mjs").OpenGame} */
export async function openGame(port, onState) {
  const client = new Client(`ws://127.0.0.1:${port}`);
  /** @type {{roomId: string, send(action: string): void}[]} */
  const rooms = [];
  for (const seat of [0, 1]) {
    const room = await (seat === 0 ? client.create("pig") : client.joinById(rooms[0].roomId));
    room.reconnection.enabled = false;
    room.onStateChange((/** @type {import("./pig.mjs").State} */ state) => onState(seat, state));
    rooms.push(room);
  }
  return (seat, action) => rooms[seat].send(action);
}
