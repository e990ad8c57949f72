import {
  boardPicture,
  button,
  clickSquare,
  expect,
  expectScore,
  open,
  PHONE,
  squareOn,
  test,
  watchBoard,
} from "./support.js";

/** One step east, from [2,1], is a pit. */
const AT_THE_BRINK = "#preset=book&actions=F";

async function pointOf(page, x, y) {
  const board = page.locator("#board");
  const [box, { position }] = [await board.boundingBox(), await squareOn(board, x, y)];
  return [box.x + position.x, box.y + position.y];
}

/** The clicks are stamped so many seconds apart, however long the page takes over the first. */
async function doubleClick(page, [x, y], afterFirst, seconds = 0.2) {
  const browser = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const click = async (timestamp, clickCount) => {
    for (const type of ["mousePressed", "mouseReleased"])
      await browser.send("Input.dispatchMouseEvent", {
        type,
        x,
        y,
        button: "left",
        clickCount,
        timestamp,
      });
  };
  await click(start, 1);
  await afterFirst();
  await click(start + seconds, 2);
}

/** A turn waits behind all earlier input, so its score shows whether any of that was a move. */
async function expectScoreAfterTurn(page, score) {
  await page.keyboard.press("l");
  await expect(page.locator("#log tr").first()).toContainText("left");
  await expectScore(page, score);
}

test("a click that closes a menu is no move, nor is one with a key held", async ({ page }) => {
  await open(page, AT_THE_BRINK);
  const pit = await pointOf(page, 3, 1);
  for (const menu of ["#more", "#place"]) {
    await page.locator(menu).click();
    await doubleClick(page, pit, () => expect(page.locator("dialog")).toHaveCount(0));
  }
  await clickSquare(page, 3, 1, { modifiers: ["Control"] });
  await expect(page.locator("#why-title")).toContainText("[3,1]");
  await clickSquare(page, 3, 1, { modifiers: ["Meta"] });
  await expectScoreAfterTurn(page, -2);
  await clickSquare(page, 3, 1);
  await expect(page.locator("#message")).toContainText("You fell");
});

test("a double click on a square two away stops beside it", async ({ page }) => {
  await open(page, "#preset=book&actions=FLLFLL");
  await doubleClick(page, await pointOf(page, 3, 1), () => expectScore(page, -7));
  await expectScoreAfterTurn(page, -8);
});

test("a key that is held down makes one move", async ({ page }) => {
  await open(page, "#preset=book");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("ArrowRight");
  await expectScoreAfterTurn(page, -2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap that closes a menu is no move", async ({ page }) => {
    await open(page, "#preset=book&actions=FLFRF");
    await page.locator("#place").tap();
    const [menu, [x, y]] = [await page.locator("dialog").boundingBox(), await pointOf(page, 4, 2)];
    expect(x + 30).toBeGreaterThan(menu.x + menu.width);
    await page.touchscreen.tap(x + 30, y);
    await expect(page.locator("dialog")).toHaveCount(0);
    await expectScoreAfterTurn(page, -6);
  });

  test("a double tap on Shoot looses no arrow", async ({ page }) => {
    await open(page, AT_THE_BRINK);
    await button(page, "Play from here").tap();
    await button(page, "Shoot").waitFor();
    const { x, y, width, height } = await button(page, "Shoot").boundingBox();
    await doubleClick(page, [x + width / 2, y + height / 2], () =>
      expect(page.locator("#message")).toContainText("Which way?"),
    );
    await expectScoreAfterTurn(page, -2);
  });
});

test("after dealing by keyboard, Space shoots", async ({ page }) => {
  await open(page, AT_THE_BRINK);
  await button(page, "New cave").press("Enter");
  await expect(page.locator("dialog .kind:focus")).toBeVisible();
  await page.keyboard.press("Enter");
  await expectScore(page, 0);
  await expect(page.locator("#board")).toBeFocused();
  await page.keyboard.press("Space");
  await expectScore(page, -11);
});

test("+ and − zoom wherever the focus is, and a resize keeps the zoom", async ({ page }) => {
  const words = await watchBoard(page);
  const coordinates = async () => (await words(/^\d+$/)).length;
  await open(page, "#size=64&seed=1");
  await expect.poll(coordinates).toBeGreaterThan(0);
  const usual = await coordinates();
  await button(page, "Share").focus();
  await page.keyboard.type("++");
  await expect.poll(coordinates).toBeLessThan(usual * 0.7);
  const zoomed = await boardPicture(page);
  await page.setViewportSize({ width: 1000, height: 700 });
  await expect.poll(() => boardPicture(page)).not.toBe(zoomed);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect.poll(coordinates).toBeLessThan(usual * 0.7);
  await page.keyboard.type("--");
  await expect.poll(coordinates).toBe(usual);
});

test("a cave that is dropped on a game opens, and a broken one leaves the game", async ({
  page,
}) => {
  await open(page, AT_THE_BRINK);
  const drop = (text) =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "a.cave"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, text);
  await drop("G .\n> X");
  await expect(page.locator("#toast")).toContainText("Line 2, column 3");
  await expectScore(page, -1);
  await drop("G . .\n> . .");
  await expect(page.locator("#briefing")).toContainText("3×2");
});

test("letter keys work in a Russian, a Greek and a Korean layout", async ({ page }) => {
  await open(page, "#preset=book");
  for (const key of ["д", "λ", "Process"])
    await page.locator("#board").dispatchEvent("keydown", { key, code: "KeyL" });
  await expectScore(page, -3);
  await page.locator("#board").dispatchEvent("keydown", { key: "b", code: "KeyN" });
  await expectScore(page, -2);
});

test("a slow double tap on a picture of New cave does not walk in the new cave", async ({
  page,
}) => {
  await open(page, "#preset=book");
  await button(page, "New cave").click();
  await page.locator(".kind").first().waitFor();
  const { x, y } = await page.locator(".kind canvas").first().boundingBox();
  await page.evaluate(() =>
    document
      .querySelector("#board")
      .addEventListener("pointerdown", () => reportError("The board was pressed.")),
  );
  await doubleClick(page, [x + 9, y + 9], () => expect(page.locator("dialog")).toHaveCount(0), 0.7);
  await expectScoreAfterTurn(page, -1);
});
