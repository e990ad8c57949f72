import {
  boardPicture,
  button,
  caveSettings,
  choosePicture,
  clickSquare,
  expect,
  expectScore,
  more,
  open,
  PHONE,
  press,
  runToEnd,
  squareOn,
  test,
} from "./support.js";

test("the keyboard wins the book's cave", async ({ page }) => {
  await open(page, "#preset=book");
  await page.keyboard.type("flffgllffrfc");
  await expectScore(page, 988);
  await expect(page.locator("#message")).toContainText("You escaped with the gold!");
  await expect(page.locator("#log tr").first()).toContainText("+999");
});

test("an arrow key turns and steps, and Space shoots", async ({ page }) => {
  await open(page, "#preset=book");
  await page.keyboard.press("ArrowUp");
  await expectScore(page, -2);
  await expect(page.locator("#percepts .sensed")).toHaveText(["stench"]);
  await page.keyboard.press("Space");
  await expect(page.locator("#percepts .sensed")).toHaveText(["stench", "scream"]);
  await expectScore(page, -13);
});

test("a tap walks over known ground, and refuses where there is none", async ({ page }) => {
  await open(page, "#preset=book&actions=F");
  await clickSquare(page, 4, 4);
  await expect(page.locator("#toast")).toContainText("No way that is known to be safe");
  await clickSquare(page, 1, 2);
  await expectScore(page, -6);
  await clickSquare(page, 1, 3, { button: "right" });
  await expect(page.locator("#why")).toContainText("wumpus");
  await expectScore(page, -6);
});

test("the knowledge starts hidden in Play, and marks what is new", async ({ page }) => {
  await open(page, "#preset=book&actions=FLLFRF");
  await expect(page.locator("#facts li")).toHaveCount(0);
  await page.locator("#show-knowledge").click();
  await expect(page.locator("#facts")).toContainText("Wumpus [1,3] · new");
});

test("the agent takes over from a person, and hands back", async ({ page }) => {
  await page.clock.install();
  await open(page, "#preset=book&actions=FLLFRF");
  await press(page, "Play from here");
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Watch the agent");
  await expectScore(page, -7);
  await expect(page.locator("#advice")).toContainText("Forward, to explore [2,2]");
  await expect(button(page, "Pause")).toBeVisible();
  await page.keyboard.press("f");
  await expect(button(page, "Watch the agent")).toBeVisible();
  await expectScore(page, -8);
  await page.clock.resume();
  await runToEnd(page);
  await expect(page.locator("#message")).toContainText("escaped with the gold");
});

test("Back undoes a death and covers the cave again; the timeline goes both ways", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "#preset=book&actions=F");
  const covered = await boardPicture(page);
  await more(page, "Reveal");
  await expect.poll(() => boardPicture(page)).not.toBe(covered);
  await more(page, "Reveal");
  await expect.poll(() => boardPicture(page)).toBe(covered);
  await press(page, "Play from here");
  await press(page, "Forward");
  await expect(page.locator("#message")).toContainText("You fell into the pit in [3,1].");
  await expect.poll(() => boardPicture(page)).not.toBe(covered);
  await press(page, "Back");
  await expect.poll(() => boardPicture(page)).toBe(covered);
  await more(page, "Look back over this game");
  await page.getByLabel("Timeline").fill("2");
  await expectScore(page, -1002);
  await more(page, "Restart");
  await expectScore(page, 0);
});

test("New cave deals what is asked for, and says why when it cannot", async ({ page }) => {
  await open(page);
  await expect(page.locator("#goal")).toContainText("needs no guessing");
  await caveSettings(page);
  await page.getByLabel("Width").fill("6");
  await page.getByLabel("Chance of a pit").fill("1");
  await press(page, "Deal");
  await expect(page.locator("dialog [role=alert]")).toContainText("No medium fair cave turned up", {
    timeout: 40_000,
  });
  await page.getByLabel("Pits", { exact: true }).selectOption("count");
  await page.getByLabel("Seed").fill("<b>a & b</b>");
  await press(page, "Deal");
  await expect(page.locator("#briefing")).toContainText(
    "6×4 cave with 1 wumpus, 1 gold and exactly 3 pits",
  );
});

test("each picture of New cave deals its kind at once, in the size of the last cave", async ({
  page,
}) => {
  await open(page, "#size=5x5&seed=1");
  for (const [title, kind] of Object.entries({ Hard: "hard", Easy: "easy" })) {
    await press(page, "New cave");
    await expect(page.getByLabel("Width")).toBeHidden();
    await choosePicture(page, title);
    await expect(page.locator("dialog")).toHaveCount(0);
    await expect(page.locator("#briefing")).toContainText("5×5");
    // The form is filled from a rating of the cave that is on the table.
    await press(page, "New cave");
    await expect(page.locator("[aria-label=Difficulty]")).toHaveValue(kind);
    await expect(page.locator(".kind:focus")).toContainText(title);
    await press(page, "Close");
  }
  await open(page, "#game=chase&seed=1");
  await press(page, "New cave");
  await choosePicture(page, "Anywhere");
  await expect(page.locator("dialog")).toHaveCount(0);
  await press(page, "New cave");
  await expect(page.locator("[aria-label=Reach]")).toHaveValue("anywhere");
});

test("a cave file opens, and a broken one names its line", async ({ page }) => {
  await open(page);
  await press(page, "New cave");
  const choose = (text) =>
    page
      .locator("dialog [type=file]")
      .setInputFiles({ name: "a.cave", mimeType: "text/plain", buffer: Buffer.from(text) });
  await choose("G .\n> <img>");
  await expect(page.locator("dialog [role=alert]")).toContainText("Line 2, column 4");
  await choose("G . .\n> . .");
  await expect(page.locator("#briefing")).toContainText("3×2 cave with no wumpus");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("board, score, percepts and reason are in sight together", async ({ page }) => {
    await open(page, "#preset=book");
    await page.locator("#board").tap(await squareOn(page.locator("#board"), 2, 1));
    await expectScore(page, -1);
    await button(page, "Watch the agent").tap();
    await button(page, "Step").tap();
    await expect(button(page, "Run")).toBeVisible();
    for (const id of ["board", "score", "percepts", "advice"]) {
      await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
