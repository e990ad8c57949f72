import {
  button,
  clickSquare,
  expect,
  expectScore,
  goTo,
  more,
  open,
  press,
  test,
  watchBoard,
} from "./support.js";

/** A mark is a picture with a question mark beside it. */
const MARK = /^\?$/;

/** Each tab has its own copy of the storage, which another's change reaches a little later. */
async function expectHeard(listener, writer) {
  const stored = (tab) => tab.evaluate(() => localStorage["wumpus.v1.pencil"]);
  await expect.poll(() => stored(listener)).toBe(await stored(writer));
}

test("pencil marks are shared by two tabs, and outlast a reload", async ({ page, context }) => {
  const other = await context.newPage();
  const [marks, othersMarks] = [await watchBoard(page), await watchBoard(other)];
  await open(page, "#preset=book&show=pencil");
  await open(other, "#preset=book&show=pencil");
  await clickSquare(page, 2, 1);
  await expect(page.locator("#announcer")).toHaveText("Mark: P?");
  await expect.poll(() => othersMarks(MARK)).toEqual(["?"]);
  await clickSquare(other, 3, 3);
  await clickSquare(other, 3, 3);
  await expect.poll(() => marks(MARK)).toEqual(["?", "?"]);

  await open(other, "#seed=1&show=pencil");
  await clickSquare(other, 4, 4);
  await expect.poll(() => othersMarks(MARK)).toEqual(["?"]);
  await expectHeard(page, other);
  await clickSquare(page, 4, 1);
  await expect.poll(() => marks(MARK)).toEqual(["?", "?", "?"]);
  await Promise.all([page.reload(), other.reload()]);
  await expect.poll(() => marks(MARK)).toEqual(["?", "?", "?"]);
  await expect.poll(() => othersMarks(MARK)).toEqual(["?"]);
  await expectScore(page, 0);
  await press(page, "Stop marking");
  await clickSquare(page, 2, 1);
  await expectScore(page, -1);
});

test("what the first release stored still opens", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const marks = await watchBoard(page);
  await page.addInitScript(() => {
    if (origin === "null") return;
    const stored = {
      theme: "light",
      pencil:
        '[["#w1=L8RHuuS2ANd17n7AzwgNsxpuU4DG",[{"square":{"x":3,"y":1},"text":"P?"},{"square":{"x":2,"y":2},"text":"OK"}]]]',
      "editor.classic": "G . P\n> . W\n",
      agent: "// My own agent.",
    };
    for (const [key, value] of Object.entries(stored)) localStorage[`wumpus.v1.${key}`] = value;
  });
  await open(page, "#preset=book");
  await expect(page.locator("html")).toHaveClass(/light/);
  await expect.poll(() => marks(MARK)).toEqual(["?", "?"]);
  await goTo(page, "Editor");
  await expect(page.getByLabel("Cave file")).toHaveValue(/G +\. +P\n> +\. +W/);
  await goTo(page, "Arena");
  await expect(page.getByLabel("Its JavaScript")).toHaveText("// My own agent.");
});

test("a reload keeps Present and the pencil", async ({ page }) => {
  await open(page, "#preset=book");
  await more(page, "Mark");
  await expect(button(page, "Stop marking")).toBeVisible();
  await more(page, "Present");
  await expect(button(page, "True cave")).toBeVisible();
  await page.reload();
  await expect(button(page, "True cave")).toBeVisible();
  await expect(button(page, "Stop marking")).toBeVisible();
  await more(page, "Present");
  await page.reload();
  await expect(page.locator("#place")).toBeVisible();
});

test.describe("a newcomer", () => {
  test.use({ guided: false });

  test("keeps the guide over a reload, until it is skipped", async ({ page }) => {
    await open(page);
    await clickSquare(page, 2, 1);
    await expectScore(page, -1);
    await page.reload();
    await expect(page.locator("#guide")).toContainText("Tap [1,2].");
    await more(page, "Skip the guide");
    await expect(page.locator("#goal")).toContainText("needs no guessing");
    await open(page);
    await expect(page.locator("#guide")).toHaveCount(0);
  });
});
