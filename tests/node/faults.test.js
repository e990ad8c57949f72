import assert from "node:assert/strict";
import { test } from "node:test";
import * as faults from "../../www/arena/faults.js";

const crash = (...args) => faults.crash(...args).fault;
const uncaught = (...args) => faults.uncaught(...args).fault;
const CODE = "one\r\ntwo\nthree";
const at = (line) => `blob:http://127.0.0.1:8080/ab-12:${line}:7`;

test("a crash names the innermost line of the user's own, in any browser's stack", () => {
  const chromium = `Error: no\n    at f (${at(20)})\n    at act (${at(3)})\n    at ${at(1)}`;
  assert.equal(crash(CODE, "Error: no", chromium), "crashed on line 3 (Error: no)");
  assert.equal(
    crash(CODE, "Error: no", `act@${at(2)}\n@${at(9)}`),
    "crashed on line 2 (Error: no)",
  );
  assert.equal(crash(CODE, "Error: no", `@${at(4)}`), "crashed (Error: no)");
});

test("an error outside a move names no line that the user did not write", () => {
  const message = "Uncaught SyntaxError: Unexpected token";
  assert.match(uncaught(CODE, { message, lineno: 3 }), /^crashed on line 3 \(SyntaxError/);
  assert.match(uncaught(CODE, { message, lineno: 4 }), /ends too soon/);
  assert.doesNotMatch(uncaught(CODE, {}), /line|undefined/);
});
