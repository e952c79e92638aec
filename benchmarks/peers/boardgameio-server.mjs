// Usage: node boardgameio-server.mjs PORT memory|flatfile|flatfile-stock DIR
import process from "node:process";
import { FlatFile, Server } from "boardgame.io/dist/cjs/server.js";
import { Pig } from "./boardgameio-game.mjs";

const [port, mode, dir] = process.argv.slice(2);
const db = mode === "memory" ? undefined : new FlatFile({ dir });
// node-persist 3.1.3 drains its write queue once a second, which stalls every
// move. "flatfile" turns the queue off; "flatfile-stock" leaves it on.
if (mode === "flatfile") db.connect = () => db.games.init({ dir, writeQueue: false });

// run() has no host option, but hands `port` to net.Server.listen() as it is.
await Server({ games: [Pig], db, origins: [] }).run({
  port: { port: Number(port), host: "127.0.0.1" },
});
