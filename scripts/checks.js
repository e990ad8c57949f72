// The checks that `npm test` and `npm run check` share.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { checkNotices } from "./notices.js";
import { addToRust, output, root, run } from "./shell.js";
import { ensureRust } from "./wasm.js";

export const WINDOWS = "x86_64-pc-windows-gnu";

export async function ensureRustTools() {
  await ensureRust();
  if (!output("cargo", "fmt", "--version")) await addToRust("component", "rustfmt");
  if (!output("cargo", "clippy", "--version")) await addToRust("component", "clippy");
}

/** @param {...string} options */
const clippy = (...options) => run("cargo", "clippy", "--quiet", ...options, "--", "-Dwarnings");

export async function lintRust() {
  await run("cargo", "fmt", "--all", "--check");
  await run("cargo", "fmt", "--manifest-path=fuzz/Cargo.toml", "--check");
  await clippy("--locked", "--workspace", "--all-targets");
}

/** Lints the boundary to JavaScript, and finds the code that neither it nor the command line uses. */
export const lintWasm = () => clippy("--locked", "--lib", "--features=dead-code");

/**
 * The command line has code of its own for Windows, which no other check compiles. The fuzzers are
 * the same on every system, and here they find the libraries already checked.
 */
export async function lintWindowsAndFuzzers() {
  await clippy("--locked", "--lib", `--target=${WINDOWS}`);
  const fuzzers = [
    "--manifest-path=fuzz/Cargo.toml",
    "--target-dir=target",
    "--no-default-features",
  ];
  await clippy("--locked", ...fuzzers, `--target=${WINDOWS}`);
}

/** @param {(name: string) => string} tool Gives a Python tool's path. */
export async function lintPython(tool) {
  await run(tool("ruff"), "check");
  await run(tool("ruff"), "format", "--check");
  await run(tool("mypy"));
}

/** @param {() => Promise<void>} buildWasm The types and the tests in Node come from the wasm. */
export async function checkPage(buildWasm) {
  await run("biome", "ci", "--error-on-warnings");
  await buildWasm();
  checkNotices(await bundle());
  await run("tsc", "--project", "tsconfig.json");
  const names = readdirSync(join(root, "tests/node")).filter((name) => name.endsWith(".test.js"));
  await run("node", "--test", "--test-reporter=dot", ...names.map((name) => `tests/node/${name}`));
}
