import { Game } from "wumpus-world";
import {
  clickSquare,
  expect,
  expectScore,
  goTo,
  more,
  open,
  press,
  runToEnd,
  test,
} from "./support.js";

const linkTo = (file) => Game.open(file.replaceAll("|", "\n")).link();

test("Wumplus: the agent crosses the guarded pit", async ({ page }) => {
  await open(page, "#preset=supmuw-pit");
  await expect(page.locator("#percepts li")).toHaveCount(9);
  await runToEnd(page);
  await expect(page.locator("#message")).toContainText("escaped with both golds");
  await expect(page.locator("#facts")).toContainText("Supmuw is a friend");
});

test("Duel: a person beats the agent, which answers by itself and shows its search", async ({
  page,
}) => {
  await open(page, linkTo(". . . 2v | . . . . | . . . . | 1> . G W"));
  await clickSquare(page, 3, 1);
  await expect(page.locator("#move-number")).toHaveText("move 4");
  await expect(page.locator("#last-advice")).toContainText("to race on");
  await expect(page.locator("#weighing li")).toHaveCount(6);
  await press(page, "Back");
  await expect(page.locator("#move-number")).toHaveText("2 of 4");
  await press(page, "Forward");
  await expect(page.locator("#move-number")).toHaveText("move 4");
  await press(page, "Grab the gold");
  await expect(page.locator("#move-number")).toHaveText("move 6");
  await clickSquare(page, 1, 1);
  await expect(page.locator("#message")).toContainText("Player 1 wins");
});

test("Duel: two agents, and a shot as its two outcomes", async ({ page }) => {
  await open(page, `${linkTo(". . . 1< | . . . . | . . . . | . 2> W G")}&actions=L`);
  await page.getByLabel("Player 1").selectOption("Weak");
  await expect(page.locator("#run")).toBeVisible();
  await page.getByLabel("Timeline").fill("1");
  await expect(page.locator("#weighing")).toContainText("Shoot: 0.7 × hit");
  await runToEnd(page);
  await expect(page.locator("#message")).toContainText("wins by");
});

test("Chase: taps, keys and typing, to the end", async ({ page }) => {
  await open(page, linkTo("game: chase | seed: 3 | > . . . | . . . . | . . . . | . . . W"));
  await clickSquare(page, 4, 4);
  await expect(page.locator("#toast")).toContainText("3,0 is out of reach");
  await page.keyboard.press("c");
  await expect(page.locator("#message")).toContainText("Wumpus moves to");
  await press(page, "Back");
  await expect(page.locator("#move-number")).toHaveText("0 of 1");
  await page.keyboard.type("1,0\n");
  await expect(page.locator("#standing")).toHaveText("on 1,0 · 1 move");
  await press(page, "Watch the agent");
  await expect(page.locator("#message")).toContainText("You killed the wumpus in only 3 moves");
});

test("each game has its own help, and is still there after a look at another", async ({ page }) => {
  await open(page, "#preset=book&actions=F");
  await goTo(page, "Duel");
  await expect(page.locator("#place")).toContainText("Duel");
  await more(page, "Help");
  await expect(page.locator("dialog")).toContainText("7 times in 10");
  await press(page, "Close");
  await goTo(page, "Classic");
  await expectScore(page, -1);
});
