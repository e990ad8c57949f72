import { readFileSync } from "node:fs";
import { file } from "./files.js";
import {
  breathe,
  button,
  clickSquare,
  expect,
  more,
  PHONE,
  press,
  squareOn,
  strictClipboard,
  test,
} from "./support.js";

const SAVED = readFileSync(new URL("../golden/progress.json", import.meta.url), "utf8");

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ context }) => context.clock.setSystemTime(new Date(2027, 2, 14, 12)));

const words = (page) => page.locator("#puzzle-words");
const expectStars = (page, count) =>
  expect(page.locator(".bar .stars")).toHaveAccessibleName(`${count} of 3 stars`);
const stored = (page) => page.evaluate(() => localStorage["wumpus.v1.puzzles"]);

/** In the first cave [2,2] is proved safe, [3,1] holds the wumpus and [1,3] the pit. */
const tapFirst = (page, x, y, options) => clickSquare(page, x, y, { side: 3, ...options });

async function openPuzzle(page, name = "1-1") {
  await page.goto(`./#puzzle=${name}`);
  await expect(words(page)).not.toBeEmpty();
}

/** Asks for each hint's proof, and does as it says. */
async function solveByHints(page, side) {
  while (!(await page.locator("#next-puzzle").count())) {
    for (const next of ["for the idea", "for the proof", "steps show why"]) {
      await press(page, "Hint");
      await expect(words(page)).toContainText(next);
    }
    const advice = await words(page).locator("p").innerText();
    const [, x, y] = advice.match(/\[(\d),(\d)\]/);
    if (advice.includes("Shoot")) await press(page, "Shoot");
    await clickSquare(page, Number(x), Number(y), { side });
    await expect(words(page)).toContainText(/^(Proved|.*Out with the gold)/);
  }
}

test("a slip shows its cave, outlasts Restart and a reload, and is in the result", async ({
  page,
}) => {
  const copied = await strictClipboard(page);
  await openPuzzle(page);
  await expectStars(page, 3);
  await tapFirst(page, 3, 1);
  await expect(words(page)).toContainText("has a wumpus in [3,1]");
  await press(page, "Try again");
  await more(page, "Restart");
  await page.reload();
  await expectStars(page, 2);
  await tapFirst(page, 2, 2);
  await press(page, "Copy result");
  expect(await copied()).toMatch(/1–1.*\n★★☆ 🟥\n1 slip and no hint\.\n.*#puzzle=1-1$/);
  await press(page, "Next cave");
  await expect(page).toHaveURL(/#puzzle=1-2$/);
  await press(page, "1–2: back to all puzzles");
  await expect(button(page, "1 (1–1: Two warnings), 2 of 3 stars")).toBeVisible();
});

test("the keyboard reads, marks and claims, and a mark guards its square", async ({ page }) => {
  await openPuzzle(page);
  const reading = page.locator(".puzzle [aria-live]");
  for (const key of ["ArrowUp", "ArrowRight", "w"]) await page.keyboard.press(key);
  await expect(reading).toHaveText("2,2: unvisited, perhaps wumpus.");
  await page.keyboard.press("Enter");
  await expect(words(page)).toContainText("You marked a wumpus in [2,2]");
  await page.keyboard.press("w");
  await expect(reading).toHaveText("2,2: unvisited.");
  await page.keyboard.press("Enter");
  await expect(words(page)).toContainText("No slip and no hint");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a flick marks, and the tail of a double tap leaves the slip on show", async ({ page }) => {
    await openPuzzle(page);
    const canvas = page.locator("#puzzle-board");
    const [box, session] = [await canvas.boundingBox(), await page.context().newCDPSession(page)];
    const pointOf = async (column, row) => {
      const { x, y } = (await squareOn(canvas, column, row, 3)).position;
      return { x: box.x + x, y: box.y + y };
    };
    for (const [column, row, rise] of [
      [1, 3, -40],
      [3, 2, 40],
    ]) {
      const { x, y } = await pointOf(column, row);
      for (const [type, touchPoints] of [
        ["touchStart", [{ x, y }]],
        ["touchMove", [{ x, y: y - rise }]],
        ["touchEnd", []],
      ])
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect
      .poll(async () => JSON.parse((await stored(page)) ?? "[]")[0]?.marks)
      .toEqual([
        { square: { x: 1, y: 3 }, pit: true, wumpus: false },
        { square: { x: 3, y: 2 }, pit: false, wumpus: true },
      ]);

    await breathe(page);
    const { x, y } = await pointOf(3, 1);
    await page.mouse.dblclick(x, y);
    await expect(button(page, "Try again")).toBeInViewport({ ratio: 1 });
    await expectStars(page, 2);
  });

  test("hints solve today's puzzle, which starts a streak and offers another", async ({ page }) => {
    test.slow();
    await page.goto("./#puzzle");
    await press(page, "Play: today’s puzzle");
    await expect(page.getByText("3 wumpuses")).toBeVisible();
    await solveByHints(page, 8);
    await expectStars(page, 1);
    await press(page, "One more like this");
    await expect(page).toHaveURL(/#puzzle=d\d+-\d+$/);
    await page.getByRole("button", { name: /^Depth \d+: back to all puzzles/ }).click();
    await expect(page.locator("#streak")).toHaveText("1 day in a row");
    await page.getByLabel("Depth", { exact: true }).selectOption("2");
    await press(page, "Make a fresh puzzle");
    await expect(page).toHaveURL(/#puzzle=d2-\d+$/);
  });
});

test("a second tab follows the first, and neither wipes the other's count", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await openPuzzle(tab);
  await press(page, "Hint");
  await expectStars(other, 2);
  await tapFirst(other, 2, 2);
  for (const tab of [page, other]) await expect(words(tab)).toContainText("No slip and 1 hint");
});

test("Reveal and an agent's link ask before they take the stars", async ({ page }) => {
  await openPuzzle(page);
  await more(page, "Reveal");
  await press(page, "Keep trying");
  await expectStars(page, 3);
  await more(page, "Reveal");
  await press(page, "Give them up");
  await expect(words(page)).toContainText("true cave");
  await expectStars(page, 0);

  await page.goto("./#puzzle=1-2&agent=typo");
  await expect(words(page)).toContainText("Unknown agent");
  await expectStars(page, 3);
  await page.goto("./#puzzle=1-2&agent=logic");
  await press(page, "Give them up");
  await expect(page.locator("#advice")).not.toBeEmpty();
  await openPuzzle(page, "1-2");
  await expectStars(page, 0);
});

test("progress goes to a file and back, and a broken file changes nothing", async ({ page }) => {
  await page.goto("./#puzzle");
  const load = (text) => page.locator("[type=file]").setInputFiles(file("saved.json", text));
  await load(SAVED);
  await expect(page.locator("#streak")).toHaveText("1 day in a row");
  const before = await stored(page);
  for (const [text, cause] of [
    [SAVED.slice(0, 200), "cut short"],
    ["null", "not a file of puzzle progress"],
    [SAVED.replace('"version": 1', '"version": 2'), "later release"],
    [SAVED.replace('"1-2"', '"1-9"'), "no puzzle 1-9"],
    [SAVED.replace('"shoots": false', '"shoots": "<b>"'), "damaged"],
  ]) {
    await load(text);
    await expect(page.locator("#toast")).toContainText(cause);
    expect(await stored(page)).toBe(before);
  }
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save to a file"),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual(JSON.parse(SAVED));
});

test("a wrong name says why, and damaged storage costs only what is damaged", async ({ page }) => {
  await page.goto("./#puzzle=6-1");
  await expect(page.getByRole("alert")).toContainText("5 chapters");
  await page.evaluate(
    (attempts) => {
      localStorage["wumpus.v1.puzzles"] = JSON.stringify([
        7,
        { puzzle: "1-1", claims: 3 },
        ...attempts,
      ]);
    },
    JSON.parse(SAVED).attempts.filter(({ puzzle }) => puzzle === "1-2"),
  );
  await press(page, "All puzzles");
  await expect(button(page, "2 (1–2: Two warnings), 2 of 3 stars")).toBeVisible();
  await press(page, "1 (1–1: Two warnings)");
  await expectStars(page, 3);
});

test("the editor shares a cave as a puzzle", async ({ page }) => {
  await page.goto("./#editor");
  await expect(page.locator(".verdict")).toContainText("Valid");
  await page.getByRole("textbox", { name: "Cave file" }).fill("P G .\n. . .\n> . W");
  await expect(page.locator(".verdict")).toContainText("depth 1: two warnings");
  await press(page, "Share as a puzzle");
  await page.goto(await page.getByLabel("Link").inputValue());
  await expect(words(page)).toContainText("without a guess");
  await tapFirst(page, 2, 2);
  await expect(words(page)).toContainText("Out with the gold");
});
