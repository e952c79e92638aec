// Plays Pig through boardgame.io's own client, over WebSocket alone.
import { Client, LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { Pig } from "./boardgameio-game.mjs";

/** @type {import("./pig.mjs").OpenGame} */
export async function openGame(port, onState) {
  const server = `http://127.0.0.1:${port}`;
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch("pig", { numPlayers: 2 });
  /** @type {{moves: Record<string, () => void>}[]} */
  const clients = [];
  for (const seat of [0, 1]) {
    const playerID = String(seat);
    const { playerCredentials } = await lobby.joinMatch("pig", matchID, {
      playerID,
      playerName: `p${seat}`,
    });
    const socketOpts = { transports: ["websocket"], forceNew: true, reconnection: false };
    const client = Client({
      game: Pig,
      matchID,
      playerID,
      credentials: playerCredentials,
      debug: false,
      multiplayer: SocketIO({ server, socketOpts }),
    });
    client.subscribe(
      (/** @type {{G: import("./pig.mjs").State} | null} */ state) =>
        state && onState(seat, state.G),
    );
    client.start();
    clients.push(client);
  }
  return (seat, action) => clients[seat].moves[action]();
}
