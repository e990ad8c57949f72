import { clickSquare, expect, expectScore, open, press, test } from "./support.js";

test("the optimal agent shows each action's expected score", async ({ page }) => {
  await open(page, "#preset=book&agent=optimal");
  await expect(page.locator("#weighing .chosen")).toContainText("553.56", { timeout: 30_000 });
  await expect(page.locator("#weighing li")).toHaveCount(6);
  await open(page, "#size=5&seed=1&agent=optimal");
  await expect(page.locator("#message-card")).toContainText("up to 16 squares");
});

test("a long solve shows its progress, and can be cancelled", async ({ page }) => {
  await page.goto("./#pits=0.001&seed=1&agent=optimal");
  // From inside the page, so that the solver cannot finish first.
  await page.waitForFunction(() => {
    const note = document.querySelector("#message-card .job");
    const cancel =
      note?.textContent.includes("positions so far") && note.querySelector("button:last-of-type");
    if (cancel) cancel.click();
    return Boolean(cancel);
  });
  await expect(page.locator("#message-card")).toContainText("Stopped");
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
  await expect(page.locator("#review svg text")).toHaveText(["988", "0", "start", "move 12"]);
  await page
    .locator(".remarks li", { hasText: "Blunder" })
    .getByText("Try again from here")
    .first()
    .click();
  await expectScore(page, -2);
  await expect(page.locator("#review-card, #step")).toHaveCount(0);
});

test("a hint gives the square, and then the move", async ({ page }) => {
  await open(page, "#size=5&seed=1&fair=medium");
  await press(page, "Hint");
  await expect(page.locator("#hint-text")).toContainText("Think about [2,1].");
  await expect(page.locator("#hint-text")).not.toContainText("Forward");
  await press(page, "Hint");
  await expect(page.locator("#hint-text")).toContainText("Forward, to explore [2,1]");
  await page.keyboard.press("f");
  await expect(page.locator("#hint-text")).toBeHidden();
});

test("a tap from afar on the square that a hint calls safe walks all the way", async ({ page }) => {
  await open(page, "#preset=book&actions=FLLFRFLLF");
  await press(page, "Play from here");
  await press(page, "Hint");
  await expect(page.locator("#hint-text")).toContainText("[2,2]");
  await clickSquare(page, 2, 2);
  await expect(page.locator("#standing")).toContainText("[2,2]");
});
