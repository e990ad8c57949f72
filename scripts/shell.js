// cross-spawn finds the .cmd shims of Windows, and quotes their arguments.

import { once } from "node:events";
import { fileURLToPath } from "node:url";
import spawn from "cross-spawn";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** A command that takes this many seconds says so when it ends, which shows where the time goes. */
const LONG = 10;

/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill();
});

/**
 * Runs a command in the project's folder. If it fails, this process ends, with all its commands.
 * @param {string} command
 * @param {...string} args
 */
export async function run(command, ...args) {
  const start = Date.now();
  const child = spawn(command, args, { cwd: root, stdio: "inherit" });
  running.add(child);
  const [status, error] = await once(child, "exit").catch((error) => [1, error]);
  running.delete(child);
  const seconds = Math.round((Date.now() - start) / 1000);
  if (seconds >= LONG) console.log(`${seconds} s: ${[command, ...args].join(" ").slice(0, 110)}`);
  if (status === 0) return;
  const cause = error instanceof Error ? ` (${error.message})` : "";
  console.error(`\nFailed: ${[command, ...args].join(" ")}${cause}`);
  process.exit(status ?? 1);
}

/**
 * What a command prints, or nothing if it fails.
 * @param {string} command
 * @param {...string} args
 * @returns {string | undefined}
 */
export function output(command, ...args) {
  const { status, stdout } = spawn.sync(command, args, {
    cwd: root,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * Adds a missing part of the Rust toolchain, or says how to get it.
 * @param {"target" | "component"} kind
 * @param {string} name
 */
export async function addToRust(kind, name) {
  if (!output("rustup", "--version")) {
    console.error(
      `Rust's ${kind} ${name} is missing, and there is no rustup to add it. Install it the way ` +
        "that Rust was installed, or install rustup: https://rustup.rs",
    );
    process.exit(1);
  }
  await run("rustup", kind, "add", name);
}
