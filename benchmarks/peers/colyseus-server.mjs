// Usage: node colyseus-server.mjs PORT immediate|batched
import process from "node:process";
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { hold, roll } from "./pig.mjs";

/** @typedef {{sessionId: string}} Client */

const [port, mode] = process.argv.slice(2);
const PigState = schema(
  { seq: t.uint32(), turn: t.uint8(), pot: t.uint16(), die: t.uint8(), scores: t.array("uint16") },
  "PigState",
);

class PigRoom extends Room {
  maxClients = 2;
  /** @type {string[]} */
  seats = [];

  onCreate() {
    this.state = new PigState({ seq: 0, turn: 0, pot: 0, die: 0 });
    this.state.scores.push(0, 0);
    // "batched" keeps the default 50 ms patch timer; "immediate" patches after each move.
    // A slow timer costs less than patchRate = null, which starts a 60 Hz clock per room.
    if (mode === "immediate") this.patchRate = 1000;
    this.onMessage("roll", (/** @type {Client} */ client) =>
      this.act(client, (s) => roll(s, 1 + Math.floor(Math.random() * 6))),
    );
    this.onMessage("hold", (/** @type {Client} */ client) => this.act(client, hold));
  }

  /** @param {Client} client */
  onJoin(client) {
    this.seats.push(client.sessionId);
  }

  /** @param {Client} client @param {(state: import("./pig.mjs").State) => void} apply */
  act(client, apply) {
    if (this.seats[this.state.turn] !== client.sessionId) return;
    apply(this.state);
    if (mode === "immediate") this.broadcastPatch();
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("pig", PigRoom);
await server.listen(Number(port), "127.0.0.1");
