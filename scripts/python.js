// The Python tools, in an environment of their own under target/.

import { join } from "node:path";
import { output, root, run } from "./shell.js";

const IS_WINDOWS = process.platform === "win32";
export const PYTHON = IS_WINDOWS ? "python" : "python3";

/**
 * Where a virtual environment keeps a program.
 * @param {string} environment
 * @param {string} name
 */
export const programIn = (environment, name) =>
  join(environment, IS_WINDOWS ? "Scripts" : "bin", name);

/** Installs what is missing, and gives a function from a tool's name to its path. */
export async function pythonTools() {
  const environment = join(root, "target/python");
  if (!output(PYTHON, "--version")) {
    console.error("The tests need Python 3.10 or later: https://www.python.org/downloads/");
    process.exit(1);
  }
  // Pip is put in last, so an environment whose making was interrupted is made again.
  if (!output(programIn(environment, "pip"), "--version"))
    await run(PYTHON, "-m", "venv", "--clear", environment);
  const requirements = "--requirement=python/requirements-dev.txt";
  await run(
    programIn(environment, "pip"),
    "install",
    "--quiet",
    "--disable-pip-version-check",
    // Most of what is installed is never imported.
    "--no-compile",
    requirements,
  );
  process.env.VIRTUAL_ENV = environment;
  return (/** @type {string} */ name) => programIn(environment, name);
}
