// `npm run notices` writes NOTICES.txt: the licences of the libraries in the page and the wheel.
// The file is committed, as a lockfile is, because pip builds the wheel without Node.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "./bundle.js";
import { output, root } from "./shell.js";

/** @typedef {{name: string, version: string, license: string, folder: string}} Library */

const FILE = join(root, "NOTICES.txt");
const TARGETS = [
  "wasm32-unknown-unknown",
  "x86_64-unknown-linux-gnu",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
];
const PREFACE = `Wumpus World is under the MIT licence. Its page and its Python package are built with the
libraries below, and with Rust's standard library (MIT, copyright The Rust Project Contributors).
Where a library offers a choice of licences and MIT is among them, we take MIT.
`;

/** @param {...string} args */
function cargo(...args) {
  const printed = output("cargo", ...args, "--locked", "--all-features");
  if (!printed) throw new Error(`cargo ${args.join(" ")} failed`);
  return printed;
}

/** @returns {Library[]} The crates that are linked in, without those that only help to build. */
function crates() {
  const tree = cargo(
    "tree",
    "--package=wumpus",
    "--package=wumpus-python",
    "--edges=normal,no-proc-macro",
    "--prefix=none",
    ...TARGETS.map((target) => `--target=${target}`),
  );
  const linked = new Set(tree.match(/^\S+ \S+/gm));
  const platforms = TARGETS.map((target) => `--filter-platform=${target}`);
  /** @type {(Library & {source: string | null, manifest_path: string})[]} */
  const all = JSON.parse(cargo("metadata", "--format-version=1", ...platforms)).packages;
  return all
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * @param {string[]} bundled The paths of all the files in the page's bundles.
 * @returns {Library[]}
 */
function npmPackages(bundled) {
  const folders = bundled.flatMap((path) => path.match(/node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].map((folder) => ({
    ...JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")),
    folder: join(root, folder),
  }));
}

/** @param {Library} library */
function licenceOf({ license, folder }) {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => /^(licen[cs]e|copying|notice)/i.test(name))
    .flatMap((entry) =>
      entry.isFile()
        ? entry.name
        : readdirSync(join(folder, entry.name)).map((name) => `${entry.name}/${name}`),
    );
  const mit = license.includes(" AND ") ? [] : files.filter((name) => /mit/i.test(name));
  const texts = (mit.length ? mit : files)
    .sort()
    .map((name) => readFileSync(join(folder, name), "utf8"));
  // batsat has no licence file. Its core begins with the licence, and with MiniSat's copyright.
  const text =
    texts.join("\n") ||
    readFileSync(join(folder, "src/core.rs"), "utf8").match(/Copyright[^*]+/)?.[0];
  if (!text) throw new Error(`${folder} holds no licence`);
  return text.replace(/[ \t\r]+$/gm, "").trim();
}

/** @param {string[]} bundled */
function notices(bundled) {
  /** @type {Map<string, string[]>} Libraries whose texts are the same share one copy. */
  const users = new Map();
  for (const library of [...crates(), ...npmPackages(bundled)]) {
    const [text, { name, version, license }] = [licenceOf(library), library];
    users.set(text, [...(users.get(text) ?? []), `${name} ${version} (${license})`]);
  }
  const sections = [...users].map(([text, names]) => `${names.sort().join("\n")}\n\n${text}\n`);
  return [PREFACE, ...sections.sort()].join(`\n${"=".repeat(80)}\n`);
}

/** @param {string[]} bundled */
export function checkNotices(bundled) {
  if (readFileSync(FILE, "utf8") === notices(bundled)) return;
  console.error("NOTICES.txt does not match the lockfiles. Run: npm run notices");
  process.exit(1);
}

if (import.meta.url === pathToFileURL(process.argv[1]).href)
  writeFileSync(FILE, notices(await bundle()));
