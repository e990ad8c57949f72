import {
  breathe,
  button,
  clickSquare,
  expect,
  expectScore,
  more,
  open,
  PHONE,
  test,
} from "./support.js";

test.use(PHONE);

const tap = (page, name) => breathe(page).then(() => button(page, name).tap());

function controlsInSight(page) {
  return page
    .locator("button:visible, select:visible, input:visible, summary:visible, a:visible")
    .evaluateAll((controls) =>
      controls
        .filter((control) => control.getBoundingClientRect().top < innerHeight)
        .filter((control) => control.ariaDisabled !== "true")
        .map((control) => control.ariaLabel ?? control.textContent.trim()),
    );
}

for (const [moment, link, sentence] of [
  ["play", "#preset=book&actions=F", "#message"],
  ["watch", "#preset=book&actions=F&agent=logic", "#advice"],
]) {
  test(`in ${moment}, the first screen has what matters, and at most 14 live controls`, async ({
    page,
  }) => {
    await open(page, link);
    await expect(page.locator(sentence)).not.toBeEmpty();
    for (const part of ["#board", "#score", "#percepts", sentence, "#back"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    const controls = await controlsInSight(page);
    expect(controls.length, controls.join(", ")).toBeLessThanOrEqual(14);
  });
}

test("Shoot takes a direction, and Grab and Go home come when they are needed", async ({
  page,
}) => {
  await open(page, "#preset=book");
  await expect(button(page, "Grab the gold")).toBeDisabled();
  await tap(page, "Shoot");
  await tap(page, "Shoot");
  await expect(page.locator("#message")).toContainText("All is quiet");
  await tap(page, "Shoot");
  await expect(page.locator("#message")).toContainText("Which way?");
  await clickSquare(page, 1, 4);
  await expect(page.locator("#percepts .sensed")).toHaveText(["scream"]);
  await expectScore(page, -12);
  await expect(button(page, "Shoot")).toBeDisabled();

  await open(page, "#preset=book&actions=LF");
  await tap(page, "Shoot");
  await clickSquare(page, 1, 3);
  await expectScore(page, -13);

  await open(page, "#preset=book&actions=FLFF");
  await expect(button(page, "Grab the gold")).toBeInViewport({ ratio: 1 });
  await tap(page, "Grab the gold");
  await expect(button(page, "Go home and climb out")).toBeInViewport({ ratio: 1 });
  await tap(page, "Go home and climb out");
  await expectScore(page, 988);
  await expect(button(page, "Another cave")).toBeInViewport({ ratio: 1 });
});

test("Left, Forward and Right come out on request, above the other controls", async ({ page }) => {
  await open(page, "#preset=book");
  const step = await button(page, "Step").boundingBox();
  await more(page, "Left, Forward and Right");
  await tap(page, "Left");
  expect(await button(page, "Step").boundingBox()).toEqual(step);
  await tap(page, "Go home and climb out");
  await expectScore(page, -2);
  await expect(page.locator("#ending")).toBeVisible();
});

test.describe("a newcomer", () => {
  test.use({ guided: false });

  test("has each of the guide's instructions in sight, and then gets puzzles and fair caves", async ({
    page,
  }) => {
    await open(page);
    const expectLesson = async (words) => {
      await expect(page.locator("#guide")).toContainText(words);
      for (const part of ["#guide p", "#board", "#back"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    };
    for (const [x, y] of [
      [2, 1],
      [1, 2],
      [2, 2],
      [3, 2],
      [2, 3],
    ]) {
      await expectLesson(`Tap [${x},${y}].`);
      await clickSquare(page, x, y);
    }
    await expectLesson("Press Grab");
    await tap(page, "Grab the gold");
    await expectLesson("bring it home");
    await clickSquare(page, 1, 1);
    await expectLesson("Press Go home");
    await tap(page, "Go home and climb out");

    await tap(page, "New cave");
    await expect(page.getByLabel("Difficulty")).not.toHaveValue("no");
    await tap(page, "Close");
    await tap(page, "Try a puzzle");
    await expect(page.locator("#puzzle-words")).toContainText("Find the gold");
    await open(page);
    await expectScore(page, 0);
    await expect(page.locator("#goal")).toContainText("needs no guessing");
  });
});
