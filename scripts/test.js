// Every check, the quickest first.

import { ensureChromium } from "./chromium.js";
import { addToRust, output, run } from "./shell.js";

if (!output("cargo", "fmt", "--version")) addToRust("component", "rustfmt");
if (!output("cargo", "clippy", "--version")) addToRust("component", "clippy");
ensureChromium();

run("cargo", "fmt", "--all", "--check");
run("cargo", "fmt", "--manifest-path=fuzz/Cargo.toml", "--check");
run("biome", "ci", "--error-on-warnings");
run("tsc", "--project", "tsconfig.json");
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
run("playwright", "test");
