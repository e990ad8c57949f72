// Every check, with all that it needs. Builds run side by side, to keep the cores busy.

import {
  checkPage,
  ensureRustTools,
  lintPython,
  lintRust,
  lintWasm,
  lintWindowsAndFuzzers,
  WINDOWS,
} from "./checks.js";
import { ensureChromium } from "./chromium.js";
import { pythonTools } from "./python.js";
import { run } from "./shell.js";
import { buildWasm, ensureTarget } from "./wasm.js";

/** Naming the Python package too gives the libraries its features, so that it can reuse this build. */
const RUST_TESTS = ["test", "--quiet", "--locked", "--package=wumpus", "--package=wumpus-python"];

/** The slowest build comes first, and the short ones fill the cores at the end. */
async function buildAndLintRust() {
  await run("cargo", ...RUST_TESTS, "--no-run");
  await lintRust();
  await lintWindowsAndFuzzers();
}

async function checkPython() {
  const tool = await pythonTools();
  await lintPython(tool);
  return tool;
}

// Nothing here is built twice, so what an incremental build notes down would be wasted.
process.env.CARGO_INCREMENTAL ??= "0";
await ensureRustTools();
await ensureTarget(WINDOWS);
const [tool] = await Promise.all([
  checkPython(),
  checkPage(buildWasm).then(lintWasm),
  buildAndLintRust(),
  ensureChromium(),
]);
await run(tool("maturin"), "develop", "--quiet");

// These give users' agents a time to answer in, so no build may starve them.
await Promise.all([run("cargo", ...RUST_TESTS), run(tool("pytest"), "--quiet")]);
await run("playwright", "test");
