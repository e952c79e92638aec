// What a move costs pushluck late in a very long game, against early in one.
import { pigTable } from "./measure.mjs";
import { metered, round, setting, startServer } from "./meter.mjs";
import { command, openGame } from "./pushluck-client.mjs";
import { openTables, playMoves } from "./tables.mjs";

const TABLES = 20;
const STRETCH = 200;
const DEADLINE = 600;

/** Old and new tables take turns on one server, so that a drift in its speed hits both alike. */
export async function longGame() {
  const [length, repeats] = [setting("LENGTH", 5000), setting("REPEATS", 10)];
  const { port, pid } = await startServer(command, DEADLINE);
  // Players who never hold never finish, and their late moves are just like their early ones.
  const open = () => openTables(TABLES, () => pigTable(openGame, port, () => "roll"));
  const old = await open();
  await playMoves(old, length);
  let [early, late] = [0, 0];
  for (let repeat = 0; repeat < repeats; repeat++) {
    const fresh = await open();
    early += (await metered(pid, () => playMoves(fresh, STRETCH))).cpu_s;
    late += (await metered(pid, () => playMoves(old, STRETCH))).cpu_s;
  }
  /** @param {number} seconds */
  const perMove = (seconds) => round((seconds * 1e6) / (repeats * TABLES * STRETCH), 1);
  return { length, stretch: STRETCH, early_cpu_us: perMove(early), late_cpu_us: perMove(late) };
}
