// cross-spawn finds the .cmd shims of Windows, and quotes their arguments.

import { fileURLToPath } from "node:url";
import spawn from "cross-spawn";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a command in the project's folder, and ends this process if it fails.
 * @param {string} command
 * @param {...string} args
 */
export function run(command, ...args) {
  const { status, error } = spawn.sync(command, args, { cwd: root, stdio: "inherit" });
  if (status === 0) return;
  console.error(`\nFailed: ${[command, ...args].join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(status ?? 1);
}

/**
 * What a command prints, or nothing if it fails.
 * @param {string} command
 * @param {...string} args
 * @returns {string | undefined}
 */
export function output(command, ...args) {
  const { status, stdout } = spawn.sync(command, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * Adds a missing part of the Rust toolchain, or says how to get it.
 * @param {"target" | "component"} kind
 * @param {string} name
 */
export function addToRust(kind, name) {
  if (!output("rustup", "--version")) {
    console.error(
      `Rust's ${kind} ${name} is missing, and there is no rustup to add it. Install it the way ` +
        "that Rust was installed, or install rustup: https://rustup.rs",
    );
    process.exit(1);
  }
  run("rustup", kind, "add", name);
}
