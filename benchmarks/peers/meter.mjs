// Starts a server on loopback and reads what it uses, its children included. Linux only (/proc).
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import net from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {(port: number, dir: string) => (string | number)[]} Command Starts a server. */

const TICKS_PER_SECOND = 100;
const LOG_LINES = 20;

/** A number from the environment. @param {string} name @param {number} fallback */
export function setting(name, fallback) {
  const value = Number(process.env[name] ?? fallback);
  if (!(value > 0)) throw new Error(`${name} must be a number above 0`);
  return value;
}

/** @param {number} value */
export const round = (value, digits = 0) => Number(value.toFixed(digits));

/** @type {(pid: number, file: string) => string} */
const proc = (pid, file) => readFileSync(`/proc/${pid}/${file}`, "utf8");

/** @type {(pid: number, read: (pid: number) => number) => number} */
function total(pid, read) {
  const children = proc(pid, `task/${pid}/children`).split(" ").filter(Boolean);
  return children.reduce((sum, child) => sum + total(Number(child), read), read(pid));
}

/** Resident memory. @param {number} pid */
export const rssKiB = (pid) =>
  total(pid, (each) => Number(proc(each, "status").match(/VmRSS:\s+(\d+)/)?.[1] ?? 0));

/** User and system time, over all threads. @param {number} pid */
export const cpuSeconds = (pid) =>
  total(pid, (each) => {
    const stat = proc(each, "stat");
    const fields = stat.slice(stat.lastIndexOf(") ") + 2).split(" ");
    return (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND;
  });

/**
 * Run some moves, and sum up their latencies and what they cost the server.
 * @param {number} pid
 * @param {() => Promise<number[]>} run Gives each move's latency in ms.
 */
export async function metered(pid, run) {
  const [cpuBefore, start] = [cpuSeconds(pid), performance.now()];
  const latencies = await run();
  const [cpu, seconds] = [cpuSeconds(pid) - cpuBefore, (performance.now() - start) / 1000];
  const sorted = Float64Array.from(latencies).sort();
  /** @param {number} share */
  const percentile = (share) => round(sorted[Math.floor(sorted.length * share)], 2);
  return {
    moves: sorted.length,
    cpu_s: round(cpu, 2),
    moves_per_s: round(sorted.length / seconds),
    moves_per_cpu_s: round(sorted.length / cpu),
    p50_ms: percentile(0.5),
    p99_ms: percentile(0.99),
  };
}

/**
 * Start a server that lasts as long as this process, which fails if it takes over `deadline`.
 * A failure shows the end of the server's log.
 * @param {Command} command
 * @param {number} deadline In seconds.
 * @returns {Promise<{port: number, pid: number}>}
 */
export async function startServer(command, deadline) {
  const port = await freePort();
  const dir = mkdtempSync(join(tmpdir(), "pig-"));
  const [program, ...args] = command(port, dir).map(String);
  const log = join(dir, "server.log");
  const stdio = ["ignore", "ignore", openSync(log, "w")];
  const child = spawn(program, args, { stdio, detached: true });
  process.on("exit", (/** @type {number} */ status) => {
    const running = child.pid && child.exitCode === null && child.signalCode === null;
    if (running) process.kill(-child.pid, "SIGKILL");
    if (status) console.error(readFileSync(log, "utf8").split("\n").slice(-LOG_LINES).join("\n"));
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
  child.on("error", () => fail(`Could not start ${program}.`));
  child.on("exit", () => fail("The server ended early."));
  const seconds = setting("DEADLINE", deadline);
  setTimeout(() => fail(`No result in ${seconds} s. Set DEADLINE to wait longer.`), seconds * 1000);
  while (!(await isListening(port))) await sleep(50);
  await sleep(500);
  return { port, pid: child.pid };
}

/** End the run, and the server with it. @param {string} reason */
export function fail(reason) {
  console.error(reason);
  process.exit(1);
}

/** @returns {Promise<number>} */
async function freePort() {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((done) => probe.close(done));
  return port;
}

/** @param {number} port */
async function isListening(port) {
  const socket = net.connect(port, "127.0.0.1");
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
