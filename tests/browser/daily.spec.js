import { Game } from "wumpus-world";
import {
  choosePicture,
  expect,
  expectMove,
  expectScore,
  goTo,
  more,
  open,
  press,
  runToEnd,
  strictClipboard,
  test,
} from "./support.js";

const DATE = "2027-03-14";

test.beforeEach(({ context }) => context.clock.setSystemTime(new Date(2027, 2, 14, 12)));

async function openDaily(page) {
  await open(page, `#daily=${DATE}`);
  await expect(page.locator("#briefing")).toContainText(DATE);
}

test("the day's game goes on in another tab, and after another game", async ({ page, context }) => {
  await open(page, "#preset=book");
  await page.keyboard.type("lll");
  await expectScore(page, -3);
  await page.goto(`./#daily=${DATE}`);
  await expectScore(page, 0);
  await page.keyboard.type("l");
  await expectScore(page, -1);

  const other = await context.newPage();
  await openDaily(other);
  await expectScore(other, -1);
  await other.keyboard.type("l");
  await expectScore(page, -2);
  await other.close();

  await goTo(page, "Classic");
  await expectScore(page, -3);
  await press(page, "New cave");
  await choosePicture(page, "Easy");
  await expectScore(page, 0);
  await page.reload();
  await page.goto(`./#daily=${DATE}`);
  await expectScore(page, -2);
});

test("a cave that only shares the day's seed is not the daily", async ({ page }) => {
  await open(page, "#seed=7020270314");
  await expect(page.locator("#briefing")).not.toContainText("daily");
});

/** Each leans on one thing, and leaves the player on the ladder. */
const HELPS = {
  "a look at the cave": async (page) => {
    await more(page, "Reveal");
    await more(page, "Reveal");
  },
  hints: async (page) => {
    await press(page, "Hint");
    await expect(page.locator("#hint-text")).toContainText("Press Hint again");
  },
  "the knowledge base": (page) => page.keyboard.type("oo"),
  "moves taken back": (page) => page.keyboard.type("lb"),
};

for (const [help, lean] of Object.entries(HELPS)) {
  test(`the result owns up to ${help}, even after a reload`, async ({ page }) => {
    const copied = await strictClipboard(page);
    await openDaily(page);
    await lean(page);
    await page.keyboard.press("r");
    await expect(page.locator("#log tr").first()).toContainText("Turn right");
    await expectScore(page, -1);
    await page.reload();
    await expectScore(page, -1);
    await page.keyboard.press("c");
    await press(page, "Copy result");
    expect(await copied()).toContain(`without the gold. Helped by ${help}. Score`);
  });
}

test("the result owns up to an undone ending, and to the agent's play", async ({ page }) => {
  const copied = await strictClipboard(page);
  await openDaily(page);
  await page.keyboard.press("c");
  await expect(page.locator("#ending")).toBeVisible();
  await more(page, "Restart");
  await press(page, "Left");
  await expectMove(page, "move 1");
  await runToEnd(page);
  await press(page, "Copy result");
  expect(await copied()).toMatch(/Helped by .*moves taken back, a look at the cave and an agent\./);
});

test("an unaided result gives nothing away, and looking back does not spoil it", async ({
  page,
}) => {
  const copied = await strictClipboard(page);
  await openDaily(page);
  const game = Game.open(`#daily=${DATE}`);
  while (game.observe().outcome === "playing") {
    const { action } = game.suggest("logic");
    game.step(action);
    await page.keyboard.press(action.toLowerCase());
  }
  await expectScore(page, game.observe().score);
  await more(page, "Look back over this game");
  await page.keyboard.type("kb");
  await expect(page.locator("#ending")).toHaveCount(0);
  await page.keyboard.press("n");
  await expect(page.locator("#ending")).toBeVisible();
  await page.reload();
  await press(page, "Copy result");
  await expect(page.locator("#toast")).toContainText("Copied");
  expect(await copied()).toMatch(
    /^Wumpus World 2027-03-14: out with the gold\. Score[^[]*#daily=2027-03-14$/,
  );
});
