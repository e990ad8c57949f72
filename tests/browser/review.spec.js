import {
  button,
  clickSquare,
  expect,
  expectScore,
  open,
  press,
  runToEnd,
  test,
} from "./support.js";

test("the optimal agent shows each action's expected score", async ({ page }) => {
  await open(page, "#preset=book&agent=optimal");
  await expect(page.locator("#weighing .chosen")).toContainText("553.56", { timeout: 30_000 });
  await expect(page.locator("#weighing li")).toHaveCount(6);
  await open(page, "#size=5&seed=1&agent=optimal");
  await expect(page.locator("#advice")).toContainText("up to 16 squares");
});

test("a long solve shows its progress, and can be cancelled", async ({ page }) => {
  await page.goto("./#pits=0.001&seed=1&agent=optimal");
  // From inside the page, so that the solver cannot finish first.
  await page.waitForFunction(() => {
    const isSolving = document.querySelector("#progress").checkVisibility();
    if (isSolving) document.querySelector("#cancel").click();
    return isSolving;
  });
  await expect(page.locator("#advice")).toContainText("Stopped");
  await page.getByLabel("Agent", { exact: true }).selectOption("Probabilistic");
  await expect(page.locator("#advice")).toContainText("to explore");
});

test("a review calls a lucky gamble a blunder, and reopens the position", async ({ page }) => {
  await open(page, "#preset=book&actions=FLFFGLLFFRFC");
  await press(page, "Review");
  await expect(page.locator("#review")).toContainText("though it happened to work", {
    timeout: 30_000,
  });
  await expect(page.locator("#review .split")).toContainText("The deal345.67");
  await expect(page.locator("#review svg")).toBeVisible();
  await page
    .locator(".remarks li", { hasText: "Blunder" })
    .getByText("Try again from here")
    .first()
    .click();
  await expectScore(page, -2);
  await expect(page.locator("#review-card")).toBeHidden();
});

test("a hint gives the square, and then the move", async ({ page }) => {
  await open(page, "#size=5&seed=1&fair=medium");
  await press(page, "Hint");
  await expect(page.locator("#hint-card")).toContainText("Think about [2,1].");
  await expect(page.locator("#hint-card")).not.toContainText("Forward");
  await press(page, "Show the move");
  await expect(page.locator("#hint-card")).toContainText("Forward, to explore [2,1]");
  await page.keyboard.press("f");
  await expect(page.locator("#hint-card")).toBeHidden();
});

test("the daily cave has a result to paste, which gives nothing away", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setSystemTime(new Date(2027, 2, 14, 12));
  await open(page);
  await press(page, "Daily");
  await expect(page.locator("#briefing")).toContainText("2027-03-14");
  await page.reload();
  await runToEnd(page);
  await press(page, "Copy result");
  await expect(page.locator("#toast")).toContainText("Copied");
  const result = await page.evaluate(() => navigator.clipboard.readText());
  expect(result).toMatch(/^Wumpus World 2027-03-14: out with the gold\.[^[]*#daily=2027-03-14$/);
});

test("the daily cave and Classic each keep their own game", async ({ page }) => {
  await page.clock.setSystemTime(new Date(2027, 2, 4, 12));
  await open(page, "#preset=book");
  await page.keyboard.type("ll");
  await press(page, "Daily");
  await expectScore(page, 0);
  await expect(page.locator("[aria-current=page]")).toHaveText("Daily");
  await page.keyboard.type("l");
  await press(page, "Classic");
  await expectScore(page, -2);
  await press(page, "Daily");
  await expectScore(page, -1);
});

test("pencil marks make no move, and outlast a reload", async ({ page }) => {
  await open(page, "#preset=book");
  await press(page, "Show ▾");
  await press(page, "Pencil");
  await clickSquare(page, 2, 1);
  await page.reload();
  await press(page, "Show ▾");
  await press(page, "Pencil");
  await clickSquare(page, 2, 1);
  await expect(page.locator("#announcer")).toHaveText("Pencil: W?");
  await expectScore(page, 0);
  await press(page, "Put the pencil down");
  await expect(button(page, "Put the pencil down")).toBeHidden();
});
