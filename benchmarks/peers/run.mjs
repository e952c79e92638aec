// One measurement of one server, printed as a line of JSON. `python -m benchmarks.server` runs them all.
//
//   node run.mjs boardgameio memory|flatfile|flatfile-stock load|memory
//   node run.mjs colyseus immediate|batched load|memory
//   node run.mjs pushluck sqlite load|memory|crowd|long-game
//
// Each measurement reads its settings from the environment. For pushluck, BENCH_PYTHON names the
// interpreter, and BENCH_DB replaces the scratch SQLite file as the value of --db.
import process from "node:process";
import { fileURLToPath } from "node:url";
import { load, memory } from "./measure.mjs";
import { fail } from "./meter.mjs";

/** @type {Record<string, string[]>} */
const MODES = {
  boardgameio: ["memory", "flatfile", "flatfile-stock"],
  colyseus: ["immediate", "batched"],
  pushluck: ["sqlite"],
};
const [peer, mode, test = "load"] = process.argv.slice(2);
if (!MODES[peer]?.includes(mode)) {
  fail(
    `Usage: node run.mjs SERVER MODE [TEST], with SERVER and MODE from ${JSON.stringify(MODES)}`,
  );
}

process.env.NODE_ENV = "production"; // For the clients, and inherited by the server.
const client = await import(`./${peer}-client.mjs`);
const script = fileURLToPath(new URL(`${peer}-server.mjs`, import.meta.url));
/** @type {import("./meter.mjs").Command} */
const command = client.command ?? ((port, dir) => [process.execPath, script, port, mode, dir]);

/** @type {Record<string, () => Promise<object>>} */
const tests = {
  load: () => load(command, client.openGame),
  memory: () => memory(command, client.openGame),
};
if (peer === "pushluck") {
  tests.crowd = async () => (await import("./crowd.mjs")).crowd();
  tests["long-game"] = async () => (await import("./long-game.mjs")).longGame();
}
if (!tests[test]) fail(`The tests for ${peer} are ${Object.keys(tests).join(", ")}.`);

const onPostgres = peer === "pushluck" && process.env.BENCH_DB?.startsWith("postgres");
const labels = { peer, mode: onPostgres ? "postgresql" : mode, test, node: process.version };
console.log(JSON.stringify({ ...labels, ...(await tests[test]()) }));
process.exit(0);
