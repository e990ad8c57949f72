// Every check, with all that it needs. Builds run side by side, to keep the cores busy.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { ensureChromium } from "./chromium.js";
import { pythonTools } from "./python.js";
import { addToRust, output, root, run } from "./shell.js";
import { buildWasm, ensureRust } from "./wasm.js";

/** @param {...string} options */
const clippy = (...options) => run("cargo", "clippy", "--quiet", ...options, "--", "-Dwarnings");

async function checkPage() {
  await run("biome", "ci", "--error-on-warnings");
  await buildWasm();
  bundle();
  await run("tsc", "--project", "tsconfig.json");
  const quickTests = readdirSync(join(root, "tests/node")).filter((name) =>
    name.endsWith(".test.js"),
  );
  await run(
    "node",
    "--test",
    "--test-reporter=dot",
    ...quickTests.map((name) => `tests/node/${name}`),
  );
}

async function checkRust() {
  await run("cargo", "fmt", "--all", "--check");
  await run("cargo", "fmt", "--manifest-path=fuzz/Cargo.toml", "--check");
  await clippy("--locked", "--workspace", "--all-targets");
  await clippy("--locked", "--lib", "--target=wasm32-unknown-unknown");
  await clippy("--manifest-path=fuzz/Cargo.toml", "--target-dir=target", "--no-default-features");
  await run("cargo", "test", "--quiet", "--locked", "--no-run");
}

async function checkPython() {
  const tool = await pythonTools();
  await run(tool("ruff"), "check");
  await run(tool("ruff"), "format", "--check");
  await run(tool("mypy"));
  await run(tool("maturin"), "develop", "--quiet");
  return tool("pytest");
}

// Nothing here is built twice, so what an incremental build notes down would be wasted.
process.env.CARGO_INCREMENTAL ??= "0";
await ensureRust();
if (!output("cargo", "fmt", "--version")) await addToRust("component", "rustfmt");
if (!output("cargo", "clippy", "--version")) await addToRust("component", "clippy");
const [pytest] = await Promise.all([checkPython(), checkPage(), checkRust(), ensureChromium()]);

// These give users' agents a time to answer in, so no build may starve them.
await Promise.all([run("cargo", "test", "--quiet", "--locked"), run(pytest, "--quiet")]);
await run("playwright", "test");
