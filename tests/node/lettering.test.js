import assert from "node:assert/strict";
import { test } from "node:test";
import { EDGE, figureSize, setCaption } from "../../www/board/lettering.js";

/** A wide font, as measured at 100 px. */
const ruler = { measureText: (text) => ({ width: 62 * text.length }) };
const PHONE = { cell: 85, textScale: 1 };
const wordsOf = (text) => text.match(/[\w?]+/g);

test("a caption keeps every word, inside its square and above the odds", () => {
  for (const caption of ["stench · breeze", "gold · stench · breeze", "wild supmuw, proved"]) {
    for (const scale of [PHONE, { cell: 58, textScale: 1 }, { cell: 150, textScale: 2 }]) {
      const { lines, size, top } = setCaption(ruler, caption, scale, true);
      assert.deepEqual(lines.flatMap(wordsOf), wordsOf(caption));
      for (const line of lines) assert.ok(0.62 * size * line.length <= 2 * EDGE + 1e-6);
      assert.ok(top + size * lines.length <= EDGE - figureSize(scale));
    }
  }
});

test("captions and figures grow with the canvas's font", () => {
  const [usual, large] = [1, 2].map((textScale) => ({ cell: 150, textScale }));
  const captionSize = (scale) => setCaption(ruler, "pit", scale, false).size;
  assert.ok(captionSize(large) > 1.3 * captionSize(usual));
  assert.ok(figureSize(large) > 1.3 * figureSize(usual));
});
