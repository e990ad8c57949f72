import {
  breathe,
  button,
  caveSettings,
  choosePicture,
  clickSquare,
  expect,
  expectScore,
  more,
  open,
  PHONE,
  squareOn,
  test,
} from "./support.js";

test.use(PHONE);

const tap = (page, name) => breathe(page).then(() => button(page, name).tap());

function controlsInSight(page) {
  return page
    .locator(
      "canvas:visible, button:visible, select:visible, input:visible, summary:visible, a:visible",
    )
    .evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { x, y, width, height } = control.getBoundingClientRect();
          return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        })
        .map((control) => control.ariaLabel ?? control.textContent.trim()),
    );
}

for (const [link, sentence] of [
  ["#preset=book&show=guide", "#guide"],
  ["#preset=book", "#message"],
  ["#game=wumplus&seed=1", "#message"],
]) {
  test(`the first screen of ${link} has what matters, and at most ten controls`, async ({
    page,
  }) => {
    await open(page, link);
    for (const part of ["#board", "#score", "#show-knowledge", sentence, "#back"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    const controls = await controlsInSight(page);
    expect(controls.length, controls.join(", ")).toBeLessThanOrEqual(10);
  });
}

test("Why? leads to a proof, which is whole beside the board", async ({ page }) => {
  await open(page, "#preset=book-proof");
  await tap(page, "Why? The knowledge base");
  await tap(page, "Wumpus [1,3] · new");
  for (const part of ["#board", "#percepts", "#why .steps"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await page.locator("#board").tap(await squareOn(page.locator("#board"), 2, 2));
  await expect(page.locator("#why")).toContainText("[2,2] is safe");
  await tap(page, "Close");
  await expect(page.locator("#facts")).toBeInViewport();
  await expectScore(page, -6);
});

test("Shoot takes a direction, and Grab and Climb are offered when they make sense", async ({
  page,
}) => {
  await open(page, "#preset=book");
  await expect(page.locator(".last-line button")).toHaveCount(0);
  await tap(page, "Shoot");
  await tap(page, "Shoot");
  await expect(page.locator("#message")).toContainText("All is quiet");
  await tap(page, "Shoot");
  await expect(page.locator("#message")).toContainText("Which way?");
  await clickSquare(page, 1, 4);
  await expect(page.locator("#percepts .sensed")).toHaveText(["scream"]);
  await expectScore(page, -12);
  await expect(button(page, "Shoot")).toBeDisabled();
  await tap(page, "Climb out");
  await expectScore(page, -13);

  await open(page, "#preset=book&actions=FLFF");
  await tap(page, "Play from here");
  await tap(page, "Grab the gold");
  await tap(page, "Go home and climb out");
  await expectScore(page, 988);
  await expect(button(page, "Another cave")).toBeInViewport({ ratio: 1 });
});

test("every action has a button on request, above the other controls", async ({ page }) => {
  await open(page, "#preset=book");
  const back = await button(page, "Back").boundingBox();
  await more(page, "A button for every action");
  await tap(page, "Left");
  expect(await button(page, "Back").boundingBox()).toEqual(back);
  await tap(page, "Climb");
  await expectScore(page, -2);
});

test("a width that is refused says why in sight, after a tap on a picture", async ({ page }) => {
  await open(page, "#preset=book");
  await caveSettings(page);
  await page.getByLabel("Width").fill("100");
  await choosePicture(page, "Easy");
  await expect(page.locator("dialog [role=alert]")).toContainText("64");
  await expect(page.locator("dialog [role=alert]")).toBeInViewport({ ratio: 1 });
});

test("the menu of places says what each game is", async ({ page }) => {
  await open(page, "#preset=book");
  await page.locator("#place").tap();
  await expect(page.locator("dialog button small")).toHaveText(Array(9).fill(/\w\.$/));
});

test.describe("a newcomer", () => {
  test.use({ guided: false });

  test("has each of the guide's instructions in sight, and then gets puzzles and fair caves", async ({
    page,
  }) => {
    await open(page);
    const expectLesson = async (words) => {
      await expect(page.locator("#guide")).toContainText(words);
      for (const part of ["#guide", "#board", "#back"])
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
    await expectLesson("The gold!");
    await clickSquare(page, 2, 3);
    await expectLesson("bring it home");
    await clickSquare(page, 1, 1);
    await expect(page.locator("#message")).toContainText("escaped with the gold");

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
