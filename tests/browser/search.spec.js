// What the lessons that follow a drag, and agents that look ahead in the arena, do in a browser.

import { button, expect, open, press, squareOn, test } from "./support.js";

const words = (page) => page.locator("#learn-words");

test("a drag moves the gold and a tap builds a wall, and the race follows", async ({ page }) => {
  await page.goto("./#learn=race&map=..../..../..../>..G");
  const canvas = page.locator(".chart canvas").first();
  await expect(words(page)).toContainText("The start is on the frontier");
  await canvas.hover(await squareOn(canvas, 4, 1));
  await page.mouse.down();
  await canvas.hover(await squareOn(canvas, 4, 3));
  await expect(words(page)).toContainText("The cheapest path costs 5.");
  await canvas.hover(await squareOn(canvas, 3, 3));
  await page.mouse.up();
  await expect(words(page)).toContainText("costs 4.");
  for (const [x, y] of [
    [1, 2],
    [2, 1],
  ])
    await canvas.click(await squareOn(canvas, x, y));
  await expect(words(page)).toContainText("There is no way");
  await press(page, "One at a time");
  await page.reload();
  await press(page, "Step");
  await expect(words(page)).toContainText("There is no way");
});

test("what a duellist weighed leads to its tree and back", async ({ page }) => {
  await open(page, "#game=duel&seed=4&fair&agent=expectiminimax-weak");
  const weighed = await page.locator("#weighing .chosen b").textContent();
  await press(page, "See its tree");
  // Until the lesson has come, the timeline is still the game's.
  await expect(words(page)).toContainText("moves here");
  await page.locator("#timeline").press("End");
  await expect(words(page)).toContainText(`The root is worth ${weighed.replace("+", "")}.`);
  await page.locator(".game-tree > svg").nth(1).click();
  await expect(words(page)).not.toContainText("The root");
  await press(page, "Back to the game");
  await expect(button(page, "See its tree")).toBeVisible();
});

test("the duel's template looks ahead, and is kept apart from the explorer's", async ({ page }) => {
  await page.goto("./#arena=duel");
  await expect(page.getByLabel("Its JavaScript")).toContainText("game.outcomes");
  await page.getByRole("checkbox", { name: "Your agent" }).check();
  await page.getByRole("spinbutton", { name: "Games" }).fill("4");
  await press(page, "Start");
  await expect(page.locator(".results")).toContainText("The first mistake was move");
  await expect(page.locator(".results")).not.toContainText("forfeited");
  await page.getByLabel("Its JavaScript").fill("// My duellist.");
  await page.goto("./#arena=classic");
  await expect(page.getByLabel("Its JavaScript")).toContainText("percepts");
  await page.goto("./#arena=duel");
  await expect(page.getByLabel("Its JavaScript")).toHaveText("// My duellist.");
});

test("the arrows turn as the price of a move is changed, and the cave can be played", async ({
  page,
}) => {
  await page.goto("./#learn=values");
  await page.getByLabel("The price of a move").press("Home");
  await expect(words(page)).toContainText("From [3,2], east is worth −2000");
  await page.getByLabel("The price of a move").press("End");
  await expect(words(page)).toContainText("From [3,2], west is worth −1 ");
  await page.getByLabel("The chance of a slip").press("Home");
  await expect(words(page)).toContainText("+ 1 × ");
  await press(page, "Play this cave");
  await page.locator("#score").waitFor();
  for (const key of ["Up", "Up", "Right", "Right"]) await page.keyboard.press(`Arrow${key}`);
  await press(page, "East");
  await expect(page.locator("#message")).toContainText("The gold is reached! The score is 995");
});

test("the slippery cave's template is judged without its luck", async ({ page }) => {
  await page.goto("./#arena=slippery");
  await page.getByRole("checkbox", { name: "Your agent" }).check();
  await page.getByRole("spinbutton", { name: "Games" }).fill("6");
  await press(page, "Start");
  await expect(page.locator(".standings")).toContainText("Luck-free");
  await expect(page.locator(".results")).toContainText("The first mistake was move");
  await expect(page.locator(".results")).not.toContainText("forfeited");
});
