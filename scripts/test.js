// Every check, with all that it needs. Builds run side by side, to keep the cores busy.

import {
  checkPage,
  checkWindowsBuild,
  clippy,
  ensureRustTools,
  lintPython,
  lintRust,
} from "./checks.js";
import { ensureChromium } from "./chromium.js";
import { pythonTools } from "./python.js";
import { run } from "./shell.js";
import { buildWasm } from "./wasm.js";

async function checkRust() {
  await lintRust();
  await checkWindowsBuild();
  await clippy("--manifest-path=fuzz/Cargo.toml", "--target-dir=target", "--no-default-features");
  await run("cargo", "test", "--quiet", "--locked", "--no-run");
}

async function checkPython() {
  const tool = await pythonTools();
  await lintPython(tool);
  await run(tool("maturin"), "develop", "--quiet");
  return tool("pytest");
}

// Nothing here is built twice, so what an incremental build notes down would be wasted.
process.env.CARGO_INCREMENTAL ??= "0";
await ensureRustTools();
const [pytest] = await Promise.all([
  checkPython(),
  checkPage(buildWasm),
  checkRust(),
  ensureChromium(),
]);

// These give users' agents a time to answer in, so no build may starve them.
await Promise.all([run("cargo", "test", "--quiet", "--locked"), run(pytest, "--quiet")]);
await run("playwright", "test");
