// A slip of the finger, or a detour, costs nothing that cannot be had back.

import { expect, expectScore, goTo, open, PHONE, press, test } from "./support.js";

const RECORDED = "#preset=book&actions=FLFFGLLFFRFC&at=0&agent=logic";

test("a held arrow key makes one step", async ({ page }) => {
  await open(page, "#preset=book");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("ArrowRight");
  await page.keyboard.press("l");
  await expect(page.locator("#log tr td:first-child")).toHaveText([
    "Turn left",
    "Forward to [2,1]",
  ]);
});

test("a stray key on a watched recording is undone by Bring back", async ({ page }) => {
  await open(page, RECORDED);
  await page.keyboard.press("r");
  await expect(page.locator("#move-number")).toHaveText("move 1");
  await press(page, "Bring back");
  await expectScore(page, 988);
});

test("in Present, a clicker that sends Space and arrows follows the recording", async ({
  page,
}) => {
  await open(page, `?view=present${RECORDED}`);
  for (const key of [" ", "ArrowRight", "ArrowDown", "ArrowRight", "ArrowLeft"])
    await page.keyboard.press(key);
  await expect(page.locator("#move-number")).toHaveText("2 of 12");
});

test("watching the day's cave does not take the place of the Classic game", async ({ page }) => {
  await open(page, "#preset=book-proof");
  await page.goto("./#daily=2027-03-14");
  await expectScore(page, 0);
  await page.keyboard.press("c");
  await expect(page.locator("#ending")).toBeVisible();
  await press(page, "Watch the agent");
  await expect(page.locator("#advice")).not.toBeEmpty();
  await goTo(page, "Classic");
  await expectScore(page, -6);
});

test("an agent that cannot play this cave offers one that can", async ({ page }) => {
  await open(page, "#size=8x8&seed=1&fair&agent=optimal");
  await press(page, "Watch Logic instead");
  await expect(page.locator("#advice")).toContainText("to explore");
});

test("a course's file opens when it is pasted, with its warnings", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "5 3\r\n1 1\r\n2 2\r\n1\r\n7 7");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect(page.locator("#toast")).toContainText("off the board");
  await expect(page.locator("#briefing")).toContainText("5×3");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the tail of a double tap does not reach what a menu was covering", async ({ page }) => {
    await open(page, "#preset=book");
    await press(page, "More");
    await page.evaluate(async () => {
      const { x, y, width, height } = document.getElementById("hint").getBoundingClientRect();
      const tap = { clientX: x + width / 2, clientY: y + height / 2, detail: 1, bubbles: true };
      // Both presses are made first, so that a busy machine cannot stretch the pause between them.
      for (const press of [1, 2].map(() => new PointerEvent("pointerdown", tap))) {
        const target = document.elementFromPoint(tap.clientX, tap.clientY);
        target.dispatchEvent(press);
        target.dispatchEvent(new MouseEvent("click", tap));
        await new Promise(requestAnimationFrame);
      }
    });
    await expect(page.locator("dialog")).toHaveCount(0);
    await page.keyboard.press("k");
    await expect(page.locator("#facts")).toBeVisible();
    await expect(page.locator("#hint-text")).toHaveCount(0);
  });

  test("a player can climb out again without the gold", async ({ page }) => {
    await open(page, "#preset=book&actions=FLLF");
    await press(page, "Play from here");
    await press(page, "Climb out");
    await expect(page.locator("#message")).toContainText("climbed out alive");
  });
});
