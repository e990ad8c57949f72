// `npm run check-packages`: installs the project outside the checkout, each way that users do,
// and runs what was installed.

import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import spawn from "cross-spawn";
import { followLinks, host } from "./check-site.js";
import { PYTHON, programIn, pythonTools } from "./python.js";
import { output, root, run } from "./shell.js";
import { writeSite } from "./site.js";

const scratch = mkdtempSync(join(tmpdir(), "wumpus-"));
const repository = pathToFileURL(root).href.replace(/\/$/, "");
const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
// The installs share their compiled dependencies.
const target = process.env.CARGO_TARGET_DIR ?? join(root, "target/packages");

/**
 * What a command prints. It throws if the command fails.
 * @param {string} cwd
 * @param {string} command
 * @param {...string} args
 */
function inFolder(cwd, command, ...args) {
  const { status, error, stdout } = spawn.sync(command, args, {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (status !== 0) throw new Error(`Failed: ${[command, ...args].join(" ")}`, { cause: error });
  return stdout;
}

const PROGRAM = `import { Game } from "wumpus-world";
const seen = Game.open("book").step("forward");
// @ts-expect-error The types know the fields.
seen.scor;
console.log(seen.percepts.join());
`;

/**
 * @param {string} name
 * @param {string} source
 */
async function checkNpm(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "use.js"), PROGRAM);
  inFolder(folder, "npm", "install", source);
  assert.equal(inFolder(folder, "node", "use.js").trim(), "breeze");
  inFolder(
    folder,
    "tsc",
    "--noEmit",
    "--allowJs",
    "--checkJs",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "esnext",
    "use.js",
  );
  const server = spawn(join(folder, "node_modules/.bin/wumpus-world"), {
    env: { ...process.env, PORT: "0" },
  });
  try {
    assert.ok(server.stdout);
    const address = String(await once(server.stdout, "data")).match(/http\S+/)?.[0];
    for (const file of ["", "pkg/wumpus_bg.wasm", "pkg/opening.bin", "pkg/NOTICES.txt"])
      assert.ok((await fetch(address + file)).ok, file);
  } finally {
    // On Windows the server is a child of its shim, and would outlive it.
    if (process.platform === "win32") output("taskkill", "/F", "/T", "/PID", `${server.pid}`);
    else server.kill();
  }
  console.log(`ok: ${name}`);
}

/**
 * @param {string} name
 * @param {...string} source
 */
function checkCargo(name, ...source) {
  const folder = join(scratch, name);
  inFolder(scratch, "cargo", "install", "--quiet", "--locked", "--root", folder, ...source);
  const game = inFolder(
    scratch,
    join(folder, "bin/wumpus"),
    "replay",
    "book",
    "--actions",
    "FF",
    "--json",
  );
  assert.equal(JSON.parse(game).outcome, "fell");
  console.log(`ok: ${name}`);
}

/**
 * @param {string} name
 * @param {...string} source
 */
async function checkPip(name, ...source) {
  const folder = join(scratch, name);
  const [, example] =
    readFileSync(join(root, "README.md"), "utf8").match(/```python\n([^`]*)/) ?? [];
  inFolder(scratch, PYTHON, "-m", "venv", folder);
  // This process serves the site meanwhile, so it must not be blocked.
  await run(
    programIn(folder, "pip"),
    "install",
    "--quiet",
    "--disable-pip-version-check",
    ...source,
  );
  assert.match(inFolder(scratch, programIn(folder, "python"), "-c", example), /^unknown 0\.55/);
  assert.match(
    inFolder(scratch, programIn(folder, "pip"), "show", "--files", "wumpus-world"),
    /NOTICES\.txt/,
  );
  const game = inFolder(
    scratch,
    programIn(folder, "wumpus"),
    "replay",
    "book",
    "--actions=FF",
    "--json",
  );
  assert.equal(JSON.parse(game).outcome, "fell");
  console.log(`ok: ${name}`);
}

process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
await run("node", "scripts/build.js");
process.env.CARGO_TARGET_DIR = target;
const wheels = join(scratch, "wheels");
inFolder(root, (await pythonTools())("maturin"), "build", "--quiet", "--release", "--out", wheels);
const site = await host(writeSite(scratch, wheels), join(scratch, "host"));
console.log(`ok: the manual's ${await followLinks(site)} links`);
await checkPip("pip-site", "--no-index", "--find-links", `${site}wheels/`, "wumpus-world");
await checkPip("pip-git", `git+${repository}`);
inFolder(root, "cargo", "package", "--quiet", "--no-verify", "--allow-dirty");
// GNU tar would take the C: of a Windows path for another machine.
const crate = `wumpus-${version}.crate`;
copyFileSync(join(target, "package", crate), join(scratch, crate));
inFolder(scratch, "tar", "xzf", crate);
checkCargo("cargo-package", "--path", `wumpus-${version}`);
checkCargo("cargo-git", "--git", repository, "wumpus");
inFolder(root, "npm", "pack", "--pack-destination", scratch);
await checkNpm("npm-pack", join(scratch, `wumpus-world-${version}.tgz`));
await checkNpm("npm-git", `git+${repository}`);
