// Every check, the quickest first.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium } from "./chromium.js";
import { pythonTools } from "./python.js";
import { addToRust, output, root, run } from "./shell.js";

if (!output("cargo", "fmt", "--version")) addToRust("component", "rustfmt");
if (!output("cargo", "clippy", "--version")) addToRust("component", "clippy");
ensureChromium();
const tool = pythonTools();

const quickTests = readdirSync(join(root, "tests/node"))
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => `tests/node/${name}`);

run("cargo", "fmt", "--all", "--check");
run("cargo", "fmt", "--manifest-path=fuzz/Cargo.toml", "--check");
run("biome", "ci", "--error-on-warnings");
run("tsc", "--project", "tsconfig.json");
run(tool("ruff"), "check");
run(tool("ruff"), "format", "--check");
run(tool("mypy"));
run("node", "--test", ...quickTests);
run("cargo", "clippy", "--locked", "--workspace", "--all-targets", "--", "-Dwarnings");
run("cargo", "clippy", "--locked", "--lib", "--target=wasm32-unknown-unknown", "--", "-Dwarnings");
run(
  "cargo",
  "clippy",
  "--manifest-path=fuzz/Cargo.toml",
  "--target-dir=target",
  "--no-default-features",
  "--",
  "-Dwarnings",
);
run("cargo", "test", "--locked");
run(tool("maturin"), "develop", "--quiet");
run(tool("pytest"), "--quiet");
run("playwright", "test");
