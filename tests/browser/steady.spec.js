// A control keeps its place, its meaning and the focus.

import { button, expect, expectMove, expectScore, open, PHONE, press, test } from "./support.js";

const WON = "#preset=book&actions=FLLFRFSFRFGRFFRFC";

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("Back, Space on Back, and the timeline's arrows only look back over a shared win", async ({
  page,
}) => {
  await open(page, WON);
  await page.mouse.dblclick(...(await middleOf(button(page, "Back"))));
  await expectMove(page, "15 of 17");
  for (const key of ["Space", "Space"]) await page.keyboard.press(key);
  await expectMove(page, "13 of 17");
  await page.keyboard.press("End");
  await page.getByLabel("Timeline").click({ position: { x: 4, y: 20 } });
  await expectMove(page, "0 of 17");
  for (const key of ["End", "ArrowLeft", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await expectMove(page, "14 of 17");
  await expect(page.getByLabel("Timeline")).toBeFocused();
  await press(page, "Run");
  await expectScore(page, 973);
});

test("the timeline can be dragged from a game's end to its start", async ({ page }) => {
  await open(page, WON);
  const { x, y, width, height } = await page.getByLabel("Timeline").boundingBox();
  await page.mouse.move(x + width - 4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x, y + height / 2, { steps: 20 });
  await page.mouse.up();
  await expectScore(page, 0);
  await expectMove(page, "0 of 17");
});

test("Run stops where a person's moves end", async ({ page }) => {
  await open(page, "#preset=book&actions=FL&at=0");
  await press(page, "Run");
  await expectMove(page, "move 2");
  await expect(button(page, "Run")).toBeDisabled();
});

test("the agent makes its own move, and not the recorded step into a pit", async ({ page }) => {
  await open(page, "#preset=book&actions=FF");
  await press(page, "Back");
  await expectScore(page, -1);
  await press(page, "Play from here");
  await press(page, "Watch the agent");
  await expect(page.locator("#log tr").nth(-2)).toContainText("Turn");
  await expect(page.locator("#toast")).toHaveText("Your earlier game is kept.");
});

test("a duel's spoken line says whose lead the score is", async ({ page }) => {
  await open(page, "#game=duel&seed=3&agent=person&agent2=person&actions=LL");
  await page.keyboard.press("l");
  await expect(page.locator("#announcer")).toContainText("Lead of player 1: −1.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [actions, score] of [
    ["FLLFRFRFLFGRF", -1013],
    ["FLLF", -4],
  ]) {
    test(`tapping one spot steps through ${actions}, and past its end does nothing`, async ({
      page,
    }) => {
      await open(page, `#preset=book&actions=${actions}&at=0`);
      const spot = await middleOf(button(page, "Step"));
      for (let move = 1; move <= actions.length + 2; move++) {
        await page.touchscreen.tap(...spot);
        await expectMove(page, move < actions.length ? new RegExp(`^${move} of`) : /^move/);
      }
      await page.keyboard.press("k");
      await expect(page.locator("#facts")).toBeVisible();
      await expectScore(page, score);
    });
  }

  test("Back and the switch keep their places in both modes", async ({ page }) => {
    await open(page, `${WON}&at=5`);
    const places = () =>
      Promise.all(["#back", "#watch"].map((id) => page.locator(id).boundingBox()));
    await expect(page.getByText("5 of 17")).toBeInViewport({ ratio: 1 });
    const looking = await places();
    await press(page, "Play from here");
    await expect(button(page, "Shoot")).toBeVisible();
    expect(await places()).toEqual(looking);
  });

  test("a review's first remark is in sight with the board, and outlasts a reload", async ({
    page,
  }) => {
    await open(page, "#preset=book&actions=FF");
    await press(page, "Review");
    await expect(page.locator(".remarks li")).toContainText("Better:");
    for (const part of ["#board", ".remarks li > p"])
      await expect(page.locator(part).first()).toBeInViewport({ ratio: 1 });
    await press(page, "Look");
    await expectMove(page, "1 of 2");
    await page.reload();
    await expect(page.locator("#review")).toContainText("Better:");
  });
});
