// The lectures show what the teaching guide says of them, and go on from wherever one has wandered.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LECTURES } from "../../www/learn/course.js";
import { neighbourInLectures } from "../../www/learn/lessons/lectures.js";
import { LAST_STEP, readLink } from "../../www/learn/state.js";
import { giveLessonOnGame, initSync } from "../../www/pkg/full.js";

initSync({ module: readFileSync(new URL("../../www/pkg/full_bg.wasm", import.meta.url)) });

function ending(link, changes) {
  const { page, settings } = readLink(link);
  const lesson = giveLessonOnGame(page, { ...settings, ...changes, step: `${LAST_STEP}` });
  return lesson.steps[0].words.rest;
}

test("depth-first, greedy and a guess that is too high each miss the cheapest path", () => {
  assert.match(
    ending(LECTURES[0]),
    /Breadth-first found a cheapest.*Depth-first found a path that/,
  );
  assert.match(ending(LECTURES[2]), /Greedy found a path that costs/);
  assert.match(ending(LECTURES[2], { method: "a-star" }), /A\* found a cheapest/);
  assert.match(ending(LECTURES[3]), /A\* found a path that costs/);
});

test("whichever setting is changed, a lecture goes on to its next entry", () => {
  const changeable = LECTURES.filter((link) => /=(race|search|values|learning)\b/.test(link));
  for (const link of changeable) {
    const place = readLink(link);
    for (const key of Object.keys(place.settings)) {
      const settings = { ...place.settings, [key]: "changed" };
      // These two entries differ in nothing else.
      if (key === "learner" && settings.slip === "0") continue;
      const next = neighbourInLectures({ ...place, settings }, 1);
      assert.equal(next, LECTURES[LECTURES.indexOf(link) + 1], `${link}, ${key}`);
    }
  }
});
