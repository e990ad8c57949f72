// The board by itself, on a page that holds nothing else.

import { expect, test } from "./support.js";

/** Runs in the page. */
async function setUp() {
  const { BoardCanvas } = await import("./board/canvas.js");
  const canvas = document.createElement("canvas");
  canvas.style.cssText = "width: 422px; height: 422px";
  const taps = [];
  const view = new BoardCanvas(canvas, { tap: (square) => taps.push(square) });
  const tile = { ground: "lit", figures: [], caption: "breeze", tone: "plain", description: "" };
  const boardOf = (side, hero) => {
    const labels = Array.from({ length: side }, (_, index) => index + 1);
    const pieces = [{ art: "hero", square: { x: 1, y: 1 }, outcome: "playing", ...hero }];
    return {
      columns: labels,
      rows: labels,
      tiles: [tile],
      cells: Array(side ** 2).fill(0),
      pieces,
    };
  };
  let draws = 0;
  // Time passes only with the frames, so that a busy machine skips no part of an animation.
  performance.now = () => 40 * draws;
  const clear = view.context.clearRect.bind(view.context);
  view.context.clearRect = (...box) => {
    draws++;
    clear(...box);
  };
  /** Waits until a frame passes undrawn, and gives the number that were drawn. */
  const settle = async () => {
    const first = draws;
    for (let seen; seen !== draws; ) {
      seen = draws;
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    }
    return draws - first;
  };
  view.show(boardOf(4), {}, "opened");
  await settle();
  document.body.append(canvas);
  await settle();
  Object.assign(window, { view, boardOf, settle, taps });
}

test.beforeEach(async ({ page }) => {
  const body = '<link rel="icon" href="data:,"><body style="margin: 0">';
  await page.route("**/bare", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("./bare");
  await page.evaluate(setUp);
});

test("showing the same again draws nothing", async ({ page }) => {
  const draws = await page.evaluate(async () => {
    const board = boardOf(4, { square: { x: 2, y: 1 } });
    const show = (x) => view.show(board, { selected: { x, y: 2 } }, "moved") ?? settle();
    return [await show(1), await show(1), await show(2)];
  });
  expect(draws.slice(1)).toEqual([0, 1]);
});

for (const [reducedMotion, hasGold, sparkles] of [
  ["no-preference", true, true],
  ["no-preference", false, false],
  ["reduce", true, false],
]) {
  test(`climbing out: gold ${hasGold}, motion ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    const outlines = await page.evaluate(async (hasGold) => {
      // Of all that is drawn, only a sparkle has an outline of this colour and width.
      let outlines = 0;
      const { context } = view;
      const stroke = context.stroke.bind(context);
      context.stroke = (...path) => {
        if (context.strokeStyle === "#6e4708" && context.lineWidth === 2) outlines++;
        stroke(...path);
      };
      view.show(boardOf(4, { outcome: "escaped", hasGold }), {}, "moved");
      await settle();
      return outlines;
    }, hasGold);
    expect(outlines > 0).toBe(sparkles);
  });
}

test("a plan's arrow leaves every caption as it was", async ({ page }) => {
  const { changed, spoilt } = await page.evaluate(async () => {
    const pixels = () => new Uint32Array(view.context.getImageData(0, 0, 422, 422).data.buffer);
    const board = boardOf(4);
    const before = pixels();
    const path = ["24", "23", "22", "32", "33", "34"].map(([x, y]) => ({ x: +x, y: +y }));
    view.show(board, { path }, "looked");
    await settle();
    const changed = [...pixels().entries()].filter(([place, pixel]) => pixel !== before[place]);
    // A square is 100 pixels high, and its caption's letters are in these rows of it.
    const isCaption = (row) => row % 100 >= 83 && row % 100 <= 92;
    const spoilt = changed.filter(([place]) => isCaption(Math.floor(place / 422)));
    return { changed: changed.length, spoilt: spoilt.length };
  });
  expect(changed).toBeGreaterThan(500);
  expect(spoilt).toBe(0);
});

test("a hinted square is brought into sight", async ({ page }) => {
  await page.evaluate(() => {
    const board = boardOf(40);
    view.show(board, {}, "opened");
    view.show(board, { hinted: { x: 40, y: 40 } }, "looked");
    return settle();
  });
  await page.mouse.click(410, 10);
  expect(await page.evaluate(() => taps)).toEqual([{ x: 40, y: 40 }]);
});
