// Builds www/pkg/ from the Rust crate, and fetches the wasm target if it is missing.

import { existsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { addToRust, output, root, run } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
];

/** Smallest once gzipped. Short functions also start sooner, as each is compiled when first called. */
const SMALLEST = [
  "--one-caller-inline-max-function-size=30",
  "-Oz",
  "--flatten",
  "--rereloop",
  "-Oz",
  "--gufa",
  "-Oz",
];

/** The first screen needs a small module. The worker and the API get all of it, built for speed. */
const MODULES = [
  { name: "wumpus", profile: "wasm-small", cargo: ["--no-default-features"], optimise: SMALLEST },
  { name: "full", profile: "wasm-fast", cargo: [], optimise: ["-O2"] },
];

/** Beside the compiled crate, these decide what a module holds. */
const RECIPE = ["scripts/build.js", "tools/bindgen/bindgen.rs"].map((path) => join(root, path));

const metadata = output("cargo", "metadata", "--format-version=1", "--no-deps");
if (!metadata) {
  console.error(
    "The game is built with Rust, and cargo does not run. Install it: https://rustup.rs",
  );
  process.exit(1);
}
if (!existsSync(output("rustc", "--print=target-libdir", `--target=${TARGET}`) ?? "")) {
  addToRust("target", TARGET);
}

/** @param {string} path */
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

for (const { name, profile, cargo, optimise } of MODULES) {
  run(
    "cargo",
    "rustc",
    "--locked",
    "--lib",
    "--crate-type=cdylib",
    `--profile=${profile}`,
    `--target=${TARGET}`,
    ...cargo,
  );
  const compiled = join(JSON.parse(metadata).target_directory, TARGET, profile, "wumpus.wasm");
  const stamp = join(root, `www/pkg/.${name}`);
  if ([compiled, ...RECIPE].every((input) => changed(stamp) > changed(input))) continue;
  const wasm = `www/pkg/${name}_bg.wasm`;
  run(
    "cargo",
    "run",
    "--locked",
    "--package=bindgen-step",
    "--example=bindgen",
    "--",
    compiled,
    "www/pkg",
    name,
  );
  run(
    "wasm-opt",
    ...optimise,
    ...FEATURES.map((feature) => `--enable-${feature}`),
    wasm,
    "-o",
    wasm,
  );
  if (name === "full") run("node", "scripts/opening.js");
  writeFileSync(stamp, "");
}
bundle();
