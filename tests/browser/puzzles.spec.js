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
const unfold = (page) => page.locator("details.more summary").click();

/** Takes a hint for each claim, and makes the claim with the keyboard. */
async function solveByHints(page, name) {
  const attempt = async () =>
    JSON.parse((await stored(page)) ?? "[]").find(({ puzzle }) => puzzle === name);
  const reading = page.locator(".puzzle [aria-live]");
  const poll = (read) => expect.poll(read, { intervals: [5] });
  for (let made = 0; !(await attempt())?.solved; made++) {
    await page.keyboard.press("h");
    await poll(async () => (await attempt())?.faults.length).toBe(made + 1);
    await expect(words(page)).toContainText("in the dashed ring");
    const { square, shoots } = (await attempt()).faults[made].claim;
    await page.keyboard.press("ArrowLeft");
    const [x, y] = (await reading.textContent()).match(/\d+/g).map(Number);
    for (const [steps, on, back] of [
      [square.x - x, "ArrowRight", "ArrowLeft"],
      [square.y - y, "ArrowUp", "ArrowDown"],
    ])
      for (let step = 0; step < Math.abs(steps); step++)
        await page.keyboard.press(steps > 0 ? on : back);
    await page.keyboard.press(shoots ? "s" : "Enter");
    await poll(async () => (await attempt()).claims.length).toBe(made + 1);
  }
  await expect(words(page)).toContainText(/Out with the gold, on \d+ hints?(?! and)/);
}

test("all 42 caves can be won by the page's own claims, one after the other", async ({ page }) => {
  test.setTimeout(180_000);
  await openPuzzle(page);
  for (let chapter = 1; chapter <= 6; chapter++)
    for (let cave = 1; cave <= 7; cave++) {
      await expect(page.locator(".bar")).toContainText(`${chapter}–${cave}`);
      await solveByHints(page, `${chapter}-${cave}`);
      await expect(words(page).locator("p.gold")).toHaveCount(cave === 7 ? 1 : 0);
      await press(page, chapter * cave === 42 ? "All puzzles" : "Next cave");
    }
  await expect(page.locator(".descent .solved")).toHaveCount(42);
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
  const reading = page.locator(".puzzle [aria-live]");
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
  await tapFirst(page, 1, 3);
  await press(page, "Back");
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
    await press(page, "Play: today’s puzzle");
    await expect(page.getByText("3 wumpuses")).toBeVisible();
    await solveByHints(page, "2027-03-14");
    await expect(words(page)).toContainText("1 day in a row. The next puzzle opens in 12 hours.");
    await expect(words(page)).toContainText("Your first solution stands.");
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
  await press(page, "Hint");
  await expectStars(other, 2);
  await tapFirst(other, 2, 2);
  for (const tab of [page, other]) await expect(words(tab)).toContainText("on 1 hint");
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
  await expect(words(page)).toContainText("Which dark square is surely safe?");
  await tapFirst(page, 2, 2);
  await expect(words(page)).toContainText("Out with the gold");
});
