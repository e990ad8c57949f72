import { expect, expectMove, expectScore, open, press, runToEnd, test } from "./support.js";

const WON = "#preset=book&actions=FLFFGLLFFRFC";

for (const [who, seat] of [
  ["a person", ""],
  ["an agent that would move otherwise", "&agent=logic"],
]) {
  test(`a clicker goes both ways along a recording, in the seat of ${who}`, async ({ page }) => {
    await open(page, `?view=present${WON}&at=0${seat}`);
    for (let move = 1; move <= 4; move++) await page.keyboard.press("PageDown");
    await expectMove(page, "4 of 12");
    await page.keyboard.press("PageUp");
    await expectMove(page, "3 of 12");
    await page.reload();
    await expectMove(page, "3 of 12");
    for (let move = 4; move <= 12; move++) {
      await page.keyboard.press("PageDown");
      await expectMove(page, move < 12 ? `${move} of 12` : "move 12");
    }
    await expectScore(page, 988);
  });
}

test("Watch, Step and Run keep a lost game as it was played", async ({ page }) => {
  await open(page, "#preset=book&actions=LLLLFF&at=0");
  await press(page, "Step");
  await expectMove(page, "1 of 6");
  await runToEnd(page);
  await expectScore(page, -1006);
});

test("only a different move cuts a recording", async ({ page }) => {
  await open(page, `${WON}&at=0`);
  await page.keyboard.press("f");
  await expectMove(page, "1 of 12");
  await page.keyboard.press("r");
  await expectMove(page, "move 2");
});

test("an agent plays on from a recording when asked, which can be brought back", async ({
  page,
}) => {
  await open(page, "#preset=book&actions=FF&at=1&agent=logic");
  await press(page, "Let Logic play from here");
  await expectScore(page, -2);
  await press(page, "Bring back");
  await expectScore(page, -1002);
});

test("at the end of a shared game, no key and no double tap seats an agent", async ({ page }) => {
  await open(page, "#preset=book&actions=FL&at=1");
  await page.locator("#step").dblclick();
  for (const key of ["n", "PageDown", "h"]) await page.keyboard.press(key);
  await expect(page.locator(".last-line")).toContainText("The recording ends here");
  await page.keyboard.press("b");
  await expectMove(page, "1 of 2");
  await expect(page.locator("#hint-text, #advice")).toHaveCount(0);
});

test("a reload keeps the mode, and in Playing there is no Step", async ({ page }) => {
  await open(page, "#preset=book&actions=FL");
  await page.reload();
  await press(page, "Play from here");
  await page.keyboard.type("bn");
  await expectMove(page, "1 of 2");
  await page.reload();
  await expectMove(page, "1 of 2");
  await expect(page.locator("#step")).toHaveCount(0);
});
