import { readFileSync } from "node:fs";
import { initSync, PagePuzzle } from "../../www/pkg/full.js";
import { file } from "./files.js";
import { layoutFaults, SIZES } from "./layout.js";
import {
  breathe,
  bringBack,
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

initSync({ module: readFileSync(new URL("../../www/pkg/full_bg.wasm", import.meta.url)) });

const TODAY = "2027-03-14";
const SAVED = readFileSync(new URL("../golden/progress.json", import.meta.url), "utf8");

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ context }) => context.clock.setSystemTime(new Date(2027, 2, 14, 12)));

const words = (page) => page.locator("#puzzle-words");
const expectStars = (page, count) =>
  expect(page.locator(".puzzle .stars").first()).toHaveAccessibleName(`${count} of 3 stars`);
const stored = (page) => page.evaluate(() => localStorage["wumpus.v1.puzzles"]);

/** In the first cave [2,2] is proved safe, [3,1] holds the wumpus and [1,3] the pit. */
const tapFirst = (page, x, y, options) => clickSquare(page, x, y, { side: 3, ...options });

async function openPuzzle(page, name = "1-1") {
  await page.goto(`./#puzzle=${name}`);
  await expect(words(page)).not.toBeEmpty();
}

async function finishLesson(page) {
  while (await button(page, "Next").count()) await press(page, "Next");
}

const toMap = (page) => page.getByRole("button", { name: /back to all puzzles$/ }).click();
const unfold = (page) => page.locator("#card summary").click();

/** Takes a hint for each claim, and makes the claim with the keyboard. */
async function solveByHints(page, name) {
  const attempt = async () =>
    JSON.parse((await stored(page)) ?? "[]").find(({ puzzle }) => puzzle === name);
  const reading = page.locator("#puzzle-square");
  const puzzle = new PagePuzzle(name);
  for (let made = (await attempt())?.claims.length ?? 0; !(await attempt())?.solved; made++) {
    const { target, words: hint } = puzzle.turn(await attempt(), { to: "hint" }, TODAY).diagram;
    await finishLesson(page);
    await page.keyboard.press("h");
    await expect(words(page)).toContainText(hint.lead + hint.rest);
    // A lesson may end with the hint's own words, so only the stored attempt shows that it has come.
    await expect.poll(attempt, { intervals: [5] }).toBeDefined();
    await page.keyboard.press("ArrowLeft");
    const [x, y] = (await reading.textContent()).match(/\d+/g).map(Number);
    for (const [steps, on, back] of [
      [target.x - x, "ArrowRight", "ArrowLeft"],
      [target.y - y, "ArrowUp", "ArrowDown"],
    ])
      for (let step = 0; step < Math.abs(steps); step++)
        await page.keyboard.press(steps > 0 ? on : back);
    await page.keyboard.press(hint.lead.includes("Shoot") ? "s" : "Enter");
    await expect
      .poll(async () => (await attempt())?.claims.length, { intervals: [5] })
      .toBe(made + 1);
  }
  puzzle.free();
  await expect(words(page)).toContainText(/Out with the gold, (flawlessly|on \d+ hints?(?! and))/);
}

/** The attempt of a player who has made every claim, or all but the last, with no help. */
function played(name, { on = TODAY, butTheLast = false } = {}) {
  const puzzle = new PagePuzzle(name);
  let { attempt } = puzzle.turn(undefined, { to: "look" }, on);
  while (!attempt.solved) {
    const { target, words } = puzzle.turn(attempt, { to: "hint" }, on).diagram;
    const request = { to: words.lead.includes("Shoot") ? "shoot" : "enter", square: target };
    const next = puzzle.turn(attempt, request, on).attempt;
    if (next.solved && butTheLast) break;
    attempt = next;
  }
  puzzle.free();
  return attempt;
}

const remember = (page, attempts) =>
  page.addInitScript((text) => {
    if (origin !== "null") localStorage["wumpus.v1.puzzles"] ??= text;
  }, JSON.stringify(attempts));

test("all 42 caves can be won by the page's own claims, one after the other", async ({ page }) => {
  test.setTimeout(240_000);
  await openPuzzle(page);
  for (let chapter = 1; chapter <= 6; chapter++)
    for (let cave = 1; cave <= 7; cave++) {
      const isLast = chapter * cave === 42;
      await expect(page.locator(".bar")).toContainText(`${chapter}–${cave}`);
      await solveByHints(page, `${chapter}-${cave}`);
      await expect(words(page).locator(".gold")).toHaveCount(cave === 7 ? 1 : 0);
      if (!isLast) await press(page, "Next cave");
    }
  await expect(words(page)).toContainText("You have solved all 42 caves!");
  await toMap(page);
  await expect(page.locator(".descent .solved")).toHaveCount(42);
  await expect(page.locator(".finale")).toBeInViewport();
});

test("the first cave teaches a line at a time, and a tap in the lesson is no slip", async ({
  page,
}) => {
  await openPuzzle(page);
  await expect(words(page)).toContainText("Find the gold");
  await tapFirst(page, 3, 1);
  await expect(words(page)).toContainText("A breeze warns of a pit");
  await press(page, "Back");
  await expect(words(page)).toContainText("Find the gold");
  await finishLesson(page);
  await tapFirst(page, 2, 1);
  await expect(words(page)).toContainText("What [2,1] tells you");
  await tapFirst(page, 2, 2);
  await expect(words(page)).toContainText("flawlessly");
});

test("a slip outlasts Restart and a reload, and a replay wins its star back", async ({ page }) => {
  const copied = await strictClipboard(page);
  await openPuzzle(page);
  await finishLesson(page);
  await expectStars(page, 3);
  await tapFirst(page, 3, 1);
  await expect(words(page)).toContainText("That would kill you");
  await press(page, "Try again");
  await more(page, "Restart");
  await page.reload();
  await expectStars(page, 2);
  await tapFirst(page, 2, 2);
  await press(page, "Share result");
  expect(await copied()).toMatch(
    /1–1.*\n★★☆ 🟥\n1 slip and no hint, in 1 thought\.\n.*#puzzle=1-1$/,
  );
  await press(page, "Play again");
  await expectStars(page, 3);
  await tapFirst(page, 2, 2);
  await expect(words(page)).toContainText("flawlessly");
  await press(page, "Next cave");
  await expect(page).toHaveURL(/#puzzle=1-2$/);
  await toMap(page);
  await expect(button(page, "1 (1–1: Two warnings), 3 of 3 stars")).toBeVisible();
});

test("the keyboard reads, marks and claims, and a mark guards its square", async ({ page }) => {
  await openPuzzle(page);
  await finishLesson(page);
  const reading = page.locator("#puzzle-square");
  for (const key of ["ArrowRight", "w"]) await page.keyboard.press(key);
  await expect(reading).toHaveText("2,2: unvisited, perhaps wumpus.");
  await page.keyboard.press("Enter");
  await expect(words(page)).toContainText("You marked a wumpus in [2,2]");
  await page.keyboard.press("w");
  await expect(reading).toHaveText("2,2: unvisited.");
  await page.keyboard.press("Enter");
  await expect(words(page)).toContainText("flawlessly");
});

test("a tap or an arrow key only takes a slip's picture away, and Back keeps the tool", async ({
  page,
}) => {
  await remember(page, [played("2-4", { butTheLast: true })]);
  await openPuzzle(page);
  await finishLesson(page);
  for (const dismiss of [() => tapFirst(page, 2, 2), () => page.keyboard.press("ArrowRight")]) {
    await tapFirst(page, 3, 1);
    await expect(button(page, "Try again")).toBeVisible();
    await dismiss();
    await expect(button(page, "Try again")).toBeHidden();
  }
  expect(JSON.parse(await stored(page))[0].claims).toEqual([]);
  await press(page, "Mark");
  await press(page, "Back");
  await expect(words(page)).toContainText("So the wumpus is not beside that one");
  await openPuzzle(page, "2-4");
  await press(page, "Mark");
  await press(page, "Back");
  await expect(page.locator("#toast")).toContainText("is kept");
  await expect(button(page, "Mark")).toHaveAttribute("aria-pressed", "true");
});

test("Reveal warns that today's puzzle would not count for the streak", async ({ page }) => {
  await openPuzzle(page, "2027-03-14");
  await more(page, "Reveal");
  await expect(words(page)).toContainText("does not count for your streak");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a flick marks, and the tail of a double tap leaves the slip on show", async ({ page }) => {
    await openPuzzle(page);
    await finishLesson(page);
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

  test("a tap at the edge of a square asks again, and the phone's own sheet shares", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ text }) => {
        window.shared = text;
      };
    });
    await openPuzzle(page);
    await finishLesson(page);
    const canvas = page.locator("#puzzle-board");
    const [lit, dark] = [await squareOn(canvas, 2, 1, 3), await squareOn(canvas, 3, 1, 3)];
    const x = 0.46 * lit.position.x + 0.54 * dark.position.x;
    await canvas.tap({ position: { ...dark.position, x } });
    await expect(words(page)).toContainText("at the edge of a square");
    await expectStars(page, 3);
    await tapFirst(page, 2, 2);
    await press(page, "Share result");
    expect(await page.evaluate(() => window.shared)).toMatch(/★★★ 🟩\n/);
  });

  test("hints solve today's puzzle, which starts a streak and offers another", async ({ page }) => {
    test.slow();
    await page.goto("./#puzzle");
    await press(page, "Today’s puzzle");
    await expect(page.getByText("3 wumpuses")).toBeVisible();
    await solveByHints(page, "2027-03-14");
    await expect(words(page)).toContainText(
      "Your streak is 1 day. The next puzzle opens at midnight.",
    );
    await expect(words(page)).toContainText("Only your first solution counts.");
    await expectStars(page, 1);
    await press(page, "One more like this");
    await expect(page).toHaveURL(/#puzzle=d\d+-\d+$/);
    await toMap(page);
    await unfold(page);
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
  await finishLesson(page);
  await tapFirst(page, 3, 1);
  await expectStars(other, 2);
  await tapFirst(other, 2, 2);
  for (const tab of [page, other]) await expect(words(tab)).toContainText("1 slip");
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
  await unfold(page);
  const load = (text) => page.locator("[type=file]").setInputFiles(file("saved.json", text));
  await load(SAVED);
  await expect(page.locator("#streak")).toHaveText("1 day in a row");
  for (const [cave, stars] of [3, 2, 0].entries())
    await expect(
      button(page, `${cave + 1} (1–${cave + 1}: Two warnings), ${stars} of 3 stars`),
    ).toBeVisible();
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
  await page.goto("./#puzzle=7-1");
  await expect(page.getByRole("alert")).toContainText("6 chapters");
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
  await expect(words(page)).toContainText("Which dark square can you be sure of?");
  await tapFirst(page, 2, 2);
  await expect(words(page)).toContainText("Out with the gold");
});

test("in the lesson of 1–1 no key costs a star, and Space never shoots", async ({ page }) => {
  await openPuzzle(page);
  for (const key of ["ArrowRight", "ArrowDown", "h", "s", " "]) await page.keyboard.press(key);
  await expect(words(page)).toContainText("Find the gold");
  for (const key of "nnnnn ") await page.keyboard.press(key);
  await expect(words(page)).toContainText("guesses and other hints cost stars");
  await press(page, "Hint");
  await expect(words(page)).not.toContainText("cost stars");
  await expect(words(page)).toContainText("in the dashed ring is safe");
  await expectStars(page, 3);
  await openPuzzle(page, "1-2");
  await expect(page.locator(".last-line")).toContainText("A guess or a hint costs a star.");
});

test("the focus follows the keyboard into a cave, on to the next, and back", async ({ page }) => {
  await page.goto("./#puzzle");
  await button(page, "Start with 1–1").press("Enter");
  await expect(page.locator("#puzzle-board")).toBeFocused();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await button(page, "Next cave").press("Enter");
  await expect(page.locator(".bar")).toContainText("1–2");
  await expect(page.locator("#puzzle-board")).toBeFocused();
  await page.getByRole("button", { name: /back to all puzzles$/ }).press("Enter");
  await expect(button(page, "2 (1–2: Two warnings)")).toBeFocused();
});

test("a lesson can be read again from a later cave, which waits as it was", async ({ page }) => {
  await remember(page, [played("2-4", { butTheLast: true })]);
  await openPuzzle(page, "2-4");
  const [said, before] = [await words(page).textContent(), await stored(page)];
  await press(page, "Read the lesson");
  await expect(words(page)).toContainText("There is only one wumpus");
  await clickSquare(page, 3, 1);
  await expect(words(page)).toContainText("must explain the stenches in [2,1] and [1,2]");
  await press(page, "Done");
  await expect(words(page)).toHaveText(said);
  expect(await stored(page)).toBe(before);
});

test("Bring back after Play again shows the stars that were won", async ({ page }) => {
  await openPuzzle(page);
  await finishLesson(page);
  await tapFirst(page, 3, 1);
  await press(page, "Try again");
  await tapFirst(page, 2, 2);
  await press(page, "Play again");
  await expectStars(page, 3);
  await bringBack(page, "Puzzle 1-1: 1 claim");
  await expect(words(page)).toContainText("Your best solution stands, with 1 slip");
  await expect(words(page)).not.toContainText("flawlessly");
  await expectStars(page, 2);
  expect(JSON.parse(await stored(page))[0].replay).toBeUndefined();
});

test("yesterday's puzzle is offered until it is finished, and leads on to today's", async ({
  page,
}) => {
  const on = "2027-03-13";
  await remember(page, [played("1-1"), played(on, { on, butTheLast: true })]);
  await page.goto("./#puzzle");
  await expect(page.locator(".unfinished")).toContainText("Finish it for a streak of 1.");
  await press(page, "Go on: Saturday 2027-03-13");
  await expect(button(page, "Hint")).toBeVisible();
  await solveByHints(page, on);
  await expect(words(page)).toContainText("Your streak is 1 day. Today’s puzzle is waiting");
  await press(page, "Today’s puzzle");
  await expect(page).toHaveURL(/#puzzle=2027-03-14$/);
});

test.describe("with the warning about storage still to come", () => {
  test.use({ warned: false });

  test("nothing lies over anything, at any size", async ({ page }) => {
    test.slow();
    await remember(
      page,
      ["1-3", "1-2", "1-1"].map((name) => played(name)),
    );
    /** @param {string} wanted The button that must be wholly in sight. */
    const expectCalm = async (wanted) => {
      for (const size of SIZES) {
        await page.setViewportSize(size);
        await expect(button(page, wanted)).toBeInViewport({ ratio: 0.99 });
        await expect.poll(() => page.evaluate(layoutFaults), `${size.width}`).toEqual([]);
      }
    };
    await page.goto("./#puzzle");
    await expect(page.locator("#warning")).toContainText("may erase your work");
    await expectCalm("Today’s puzzle");
    await press(page, "Today’s puzzle");
    await press(page, "Hint");
    await expectCalm("Mark");
    if (await button(page, "OK").count()) await press(page, "OK");
    await openPuzzle(page, "1-3");
    await expectCalm("Skip to 2–1");
    await press(page, "Skip to 2–1");
    await expectCalm("Next");
  });
});
