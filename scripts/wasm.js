// Compiles the crate to the two wasm modules of www/pkg/.

import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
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

/** Beside the compiled crate, these decide what a module holds. */
const RECIPE = ["scripts/wasm.js", "tools/bindgen/bindgen.rs"].map((path) => join(root, path));
const BINDGEN = ["--quiet", "--locked", "--package=bindgen-step", "--example=bindgen"];

/** @param {string} path */
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Checks that there is a Rust, and fetches its wasm target if that is missing. */
export async function ensureRust() {
  if (!output("cargo", "--version")) {
    console.error(
      "The game is built with Rust, and cargo does not run. Install it: https://rustup.rs",
    );
    process.exit(1);
  }
  await ensureTarget(TARGET);
}

/** @param {string} target */
export async function ensureTarget(target) {
  if (!existsSync(output("rustc", "--print=target-libdir", `--target=${target}`) ?? ""))
    await addToRust("target", target);
}

/** The first screen needs a small module. The worker and the API get all of it, built for speed. */
export async function buildWasm() {
  console.log("Building the game. The first time, this takes some minutes.");
  const small = "www/pkg/wumpus_bg.wasm";
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  await Promise.all([
    run("cargo", "build", ...BINDGEN),
    buildModule("wumpus", "wasm-small", "small-page", () =>
      run("wasm-opt", ...SMALLEST, ...features, small, "-o", small),
    ),
    buildModule("full", "wasm-fast", "page", writeOpening),
  ]);
}

/** Both modules, hardly optimised. The next `buildWasm` replaces them. */
export async function buildQuickWasm() {
  await buildModule("wumpus", "quick", "small-page", async () => {});
  await buildModule("full", "quick", "page", async () => {
    if (!existsSync(join(root, "www/pkg/opening.bin"))) await writeOpening();
  });
}

const writeOpening = () => run("node", "scripts/opening.js");

/**
 * @param {string} name
 * @param {string} profile
 * @param {string} feature
 * @param {() => Promise<void>} finish What is done with a module that has changed.
 */
async function buildModule(name, profile, feature, finish) {
  const target = ["--lib", "--crate-type=cdylib", `--profile=${profile}`, `--target=${TARGET}`];
  await run("cargo", "rustc", "--quiet", "--locked", ...target, `--features=${feature}`);
  const metadata = JSON.parse(output("cargo", "metadata", "--format-version=1", "--no-deps") ?? "");
  const compiled = join(metadata.target_directory, TARGET, profile, "wumpus.wasm");
  const stamp = join(root, `www/pkg/.${name}`);
  const isFresh = [compiled, ...RECIPE].every((input) => changed(stamp) > changed(input));
  if (isFresh && readFileSync(stamp, "utf8") === profile) return;
  await run("cargo", "run", ...BINDGEN, "--", compiled, "www/pkg", name);
  await finish();
  writeFileSync(stamp, profile);
}
