// The page's wasm reads or refuses each pasted case as the command line does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { giveLesson, initSync } from "../../www/pkg/full.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
initSync({ module: read("../../www/pkg/full_bg.wasm") });

test("pasted logic is read rightly, or refused with its cause and place", () => {
  for (const { kb, ask, verdict, warning, cause, place } of JSON.parse(
    read("../pasted/cases.json"),
  )) {
    const give = () => giveLesson("dpll", { kb, ask, over: "" });
    if (cause) {
      assert.throws(give, ({ message }) => message.includes(cause) && message.includes(place), kb);
      continue;
    }
    const { caution, verdict: found } = give();
    assert.equal(found, verdict, kb);
    assert.ok(warning ? caution.includes(warning) : !caution, kb);
  }
});
