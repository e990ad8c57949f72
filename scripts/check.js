// The quick check: the linters, the type checkers, and the tests that need no browser and little time.

import { checkPage, ensureRustTools, lintPython, lintRust, lintWasm } from "./checks.js";
import { pythonTools } from "./python.js";
import { run } from "./shell.js";
import { buildQuickWasm } from "./wasm.js";

/** These files of tests/suite take seconds each, as most of them enumerate families of caves. */
const SLOW = `answers chase command_line dealing duel golden knowledge lessons manual odds
  puzzle_diagrams puzzle_play review sentences solver textbook`;

async function checkRust() {
  await lintRust();
  await lintWasm();
  const filters = SLOW.split(/\s+/).map((file) => `--skip=${file}::`);
  await run(
    "cargo",
    "test",
    "--quiet",
    "--locked",
    "--profile=quick",
    "--test=suite",
    "--",
    ...filters,
  );
}

await ensureRustTools();
await Promise.all([checkRust(), checkPage(buildQuickWasm), pythonTools().then(lintPython)]);
