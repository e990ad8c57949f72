// Nothing that a person made is destroyed, and all of it can be brought back after a reload.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { drop, file, written } from "./files.js";
import { chooseLesson } from "./lessons.js";
import {
  bringBack,
  button,
  clickSquare,
  earlierVersions,
  expect,
  expectMove,
  expectScore,
  goTo,
  more,
  open,
  press,
  strictClipboard,
  test,
} from "./support.js";

test.use({ reducedMotion: "reduce" });

const question = (page) => page.getByLabel("The question");
const lines = (page) => page.locator(".pickable li");
const draft = (page) => page.getByRole("textbox", { name: "Cave file" });

test("a win that a new move departs from is offered back, also after a reload", async ({
  page,
}) => {
  await open(page, "#preset=book&actions=FLLFRFSFRFGRFFRFC&at=3");
  await page.keyboard.press("r");
  await expect(page.locator("#toast")).toHaveText("Your earlier game is kept.");
  await page.keyboard.type("lr");
  await expectMove(page, "move 6");
  await page.reload();
  await bringBack(page, "score: 973. You escaped");
  await expectScore(page, 973);
  await expect(await earlierVersions(page)).toHaveText([/Classic 4×4, 6 moves, score: −6/]);
});

test("a daily that is brought back is the day's game again, with its clean result", async ({
  page,
}) => {
  const copied = await strictClipboard(page);
  await open(page, "#daily=2027-03-14");
  await press(page, "Climb");
  await press(page, "Copy result");
  const result = await copied();
  await page.keyboard.type("bll");
  await expectScore(page, -2);
  await bringBack(page, "climbed out alive");
  await expectScore(page, -1);
  await open(page, "#daily=2027-03-14");
  await press(page, "Copy result");
  expect(await copied()).toBe(result);
});

test("a lesson leads back to the daily's very position, also after a reload", async ({ page }) => {
  await open(page, "#daily=2027-03-14");
  await page.keyboard.type("lr");
  await clickSquare(page, 1, 2, { side: 6, button: "right" });
  await page.locator("#why .more > button").click();
  await page.locator(".lesson").waitFor();
  await page.reload();
  for (const goBack of [() => press(page, "Back to the game"), () => goTo(page, "Classic")]) {
    await goBack();
    await expect(page.locator("#briefing")).toContainText("2027-03-14");
    await expectScore(page, -2);
    await goTo(page, "Learn");
  }
  await page.reload();
  await press(page, "Use my game");
  await expect(page.locator(".scene .known")).toContainText("B1,1");
});

test.describe("a proof by hand", () => {
  test.beforeEach(async ({ page }) => {
    await page.goto("./#learn=by-hand&example=calm&done=2-5");
    await expect(lines(page)).toHaveCount(6);
  });

  test("stays through typing, another lesson, and a reload in Watch it", async ({ page }) => {
    await chooseLesson(page, "DPLL");
    await chooseLesson(page, "Resolution");
    await expect(button(page, "Watch it")).toHaveAttribute("aria-pressed", "true");
    await page.reload();
    await press(page, "Do it yourself");
    await expect(lines(page)).toHaveCount(6);
    await question(page).fill("~P12 ");
    await question(page).fill("~P12 &");
    await expect(page.getByRole("alert")).toContainText("In the question");
    await expect(lines(page)).toHaveCount(6);
    await question(page).fill("P21");
    await expect(lines(page)).toHaveCount(5);
    await question(page).fill("~P12");
    await expect(lines(page)).toHaveCount(6);
  });

  test("comes back after Restart and a reload", async ({ page }) => {
    await press(page, "Restart");
    await expect(page.locator("#toast")).toHaveText("Your earlier work is kept.");
    await page.reload();
    await expect(lines(page)).toHaveCount(5);
    await bringBack(page, "1 step by hand");
    await expect(lines(page)).toHaveCount(6);
  });
});

test("what the worlds range over outlasts a change of lesson", async ({ page }) => {
  await page.goto("./#learn=worlds&kb=A|B|C&ask=A&over=A+B");
  await chooseLesson(page, "CNF");
  await expect(page.locator(".rewrites")).toBeVisible();
  await chooseLesson(page, "Possible worlds");
  await expect(page.locator(".worlds li")).toHaveCount(4);
});

test("an exercise's answers come back after Another", async ({ page }) => {
  await page.goto("./#learn=exercise&seed=1&level=1&answers=safe,pit");
  await press(page, "Another");
  await expect(page.locator(".asked [aria-pressed=true]")).toHaveCount(0);
  await press(page, "Bring back");
  await expect(page.locator(".asked [aria-pressed=true]")).toHaveText(["Safe", "Pit"]);
  await button(page.getByRole("group", { name: "Square C" }), "Wumpus").click();
  await chooseLesson(page, "CNF");
  await page.reload();
  await bringBack(page, "3 answered");
  await expect(page.locator(".asked [aria-pressed=true]")).toHaveCount(3);
});

test("a puzzle's claims come back after Restart", async ({ page }) => {
  await page.goto("./#puzzle=1-1");
  await expect(page.locator("#puzzle-words")).toContainText("Find the gold");
  await clickSquare(page, 2, 2, { side: 3 });
  await expect(button(page, "Next cave")).toBeVisible();
  await more(page, "Restart");
  await expect(button(page, "Next cave")).toBeHidden();
  await page.goto("./#puzzles");
  await page.reload();
  await page.locator(".puzzle-list").waitFor();
  await bringBack(page, "Puzzle 1-1: 1 claim");
  await expect(page.locator("#puzzle-words")).toContainText("Out with the gold");
});

test("a file of progress opens though it is larger than any cave file", async ({ page }) => {
  const saved = JSON.parse(readFileSync(new URL("../golden/progress.json", import.meta.url)));
  const solved = saved.attempts.find((attempt) => attempt.solved);
  const attempts = Array.from({ length: 1900 }, (_, seed) => ({ ...solved, puzzle: `d3-${seed}` }));
  const text = JSON.stringify({ ...saved, attempts }).padEnd(1_200_000);
  await page.goto("./#puzzle");
  await page.locator("#room [type=file]").setInputFiles(file("progress.json", text));
  await expect(page.locator(".statistics")).toContainText("1900");
});

test("a draft comes back from Play as another game, and from being typed over", async ({
  page,
}) => {
  const text = "title: Mine\ngame: wumplus\nW G .\n> . G";
  await page.goto("./#editor");
  await expect(page.locator(".verdict")).toContainText("Valid");
  await draft(page).fill(text);
  await expect(page.locator(".tools")).toContainText("Supmuw");
  await press(page, "Play");
  await expectScore(page, 0);
  await goTo(page, "Editor");
  await expect(draft(page)).toHaveValue(text);
  await draft(page).fill("x");
  await page.reload();
  await page.locator(".editor").waitFor();
  await bringBack(page, "Mine");
  await expect(draft(page)).toHaveValue(text);
  await page.mouse.click(5, 400);
  await page.keyboard.press("Control+z");
  await expect(draft(page)).toHaveValue("x");
});

test("a contest's form, results and table outlast a reload and the next contest", async ({
  page,
}) => {
  const games = page.getByRole("spinbutton", { name: "Games" });
  await page.goto("./#arena");
  for (const count of ["5", "8"]) {
    await press(page, "Contest");
    await games.fill(count);
    await press(page, "Start");
    await expect(page.locator(".results")).toContainText(`${count} games each`);
  }
  await page.waitForFunction(async () => (await indexedDB.databases()).length > 0);
  await page.reload();
  await expect(page.getByText("8 games each")).toBeVisible();
  await press(page, "Contest");
  await expect(games).toHaveValue("8");
  await bringBack(page, "5 games");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save CSV")]);
  await press(page, "Contest");
  await expect(games).toHaveValue("5");
  expect((await readFile(await download.path(), "utf8")).trim().split("\n")).toHaveLength(11);
});

test("a stray script among dropped caves is left out, and the agent stays", async ({
  page,
}, info) => {
  const folder = info.outputPath("caves");
  written(folder, { "a.txt": "-W\n-G", "build.js": "// Not an agent." });
  await page.goto("./#arena");
  await drop(page.locator(".arena #card"), [folder]);
  await expect(page.locator(".chosen")).toContainText("build.js is left out");
  await expect(page.getByLabel("Its JavaScript")).toContainText("createAgent");
});

for (const isGranted of [true, false]) {
  test.describe(`where lasting storage is ${isGranted ? "granted" : "refused"}`, () => {
    test.use({ warned: false });

    test("it is asked for at the first work, and a refusal is told once", async ({ page }) => {
      await page.addInitScript((isGranted) => {
        if (origin === "null") return;
        navigator.storage.persist = async () => {
          window.asked = (window.asked ?? 0) + 1;
          return isGranted;
        };
      }, isGranted);
      for (const isFirstVisit of [true, false]) {
        await page.goto("about:blank");
        await page.goto("./#editor");
        await expect(page.locator(".verdict")).toContainText("Valid");
        expect(await page.evaluate(() => window.asked)).toBeUndefined();
        await draft(page).press("Enter");
        await draft(page).press("Enter");
        expect(await page.evaluate(() => window.asked)).toBe(1);
        await expect(page.locator("#warning")).toHaveText(
          isFirstVisit && !isGranted ? /Save the cave file/ : "",
        );
      }
    });
  });
}

// Never change the samples: they are what people have stored.
test("what each release stored opens", async ({ page }) => {
  const stored = JSON.parse(readFileSync(new URL("../golden/storage.json", import.meta.url)));
  await page.addInitScript((stored) => {
    if (origin !== "null" && !localStorage["wumpus.v1.agent"]) Object.assign(localStorage, stored);
  }, stored);
  for (const [link, ready, version, place, words] of [
    ["#preset=book", "#score", "score 973", "#score", "973"],
    ["#puzzle=1-2", ".puzzle", "Puzzle 1-1", "#puzzle-words", "Out with the gold"],
    ["#learn", ".course-map", "by hand", ".pickable", "2 with 5"],
    ["#learn", ".lesson", "Old & Gone", ".known", "Old ∧ Gone"],
    ["#editor", ".editor", "// old draft", ".verdict", "no gold"],
    ["#arena", ".standings", "// old agent", ".cm-content", "// old agent"],
    ["#arena", ".standings", "5 games", ".results", "5 games each"],
  ]) {
    await page.goto(`./${link}`);
    await page.locator(ready).waitFor();
    await bringBack(page, version);
    await expect(page.locator(place)).toContainText(words);
  }
});
