// Builds www/pkg/ from the Rust crate, and fetches the wasm target if it is missing.

import { existsSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { output, root, run } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";

const metadata = output("cargo", "metadata", "--format-version=1", "--no-deps");
if (!metadata) {
  console.error(
    "The game is built with Rust, and cargo does not run. Install it: https://rustup.rs",
  );
  process.exit(1);
}
if (!existsSync(output("rustc", "--print=target-libdir", `--target=${TARGET}`) ?? "")) {
  run("rustup", "target", "add", TARGET);
}
run(
  "cargo",
  "rustc",
  "--locked",
  "--lib",
  "--crate-type=cdylib",
  "--profile=wasm",
  `--target=${TARGET}`,
);

const compiled = join(JSON.parse(metadata).target_directory, TARGET, "wasm", "wumpus.wasm");
const stamp = join(root, "www/pkg/.built");
const changed = (/** @type {string} */ path) =>
  statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed(stamp) < Math.max(changed(compiled), changed(join(root, "scripts/build.js")))) {
  const wasm = "www/pkg/wumpus_bg.wasm";
  rmSync(join(root, "www/pkg"), { recursive: true, force: true });
  run(
    "cargo",
    "run",
    "--locked",
    "--package=bindgen-step",
    "--example=bindgen",
    "--",
    compiled,
    "www/pkg",
  );
  const features = [
    "bulk-memory",
    "nontrapping-float-to-int",
    "sign-ext",
    "reference-types",
    "multivalue",
  ];
  run("wasm-opt", "-Os", ...features.map((feature) => `--enable-${feature}`), wasm, "-o", wasm);
  writeFileSync(stamp, "");
}
