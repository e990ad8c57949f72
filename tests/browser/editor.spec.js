import { drop, file, written } from "./files.js";
import { layoutFaults, SIZES } from "./layout.js";
import {
  bringBack,
  earlierVersions,
  expect,
  expectScore,
  goTo,
  more,
  open,
  PHONE,
  press,
  squareOn,
  test,
  watchBoard,
} from "./support.js";

const BOARD = ".editor .stage canvas";

const text = (page) => page.getByRole("textbox", { name: "Cave file" });
const board = (page) => page.locator(BOARD);
const verdict = (page) => page.locator(".verdict");
const gameMenu = (page) => page.getByRole("combobox", { name: "Game" });
const choose = (page, name, content) =>
  page.locator(".editor [type=file]").setInputFiles(file(name, content));

const MINE = "// mine\nW G\n> .";
const DUEL = "game: duel\n. . 2<\nW G .\n1> . .";

async function enter(page, address = "#editor") {
  await page.goto(`./${address}`);
  await expect(verdict(page)).toContainText("Valid");
}

async function resize(page, label, side) {
  await page.getByLabel(label).fill(`${side}`);
  await page.keyboard.press("Enter");
}

async function pointAt(page, x, y, side) {
  const [box, { position }] = [
    await board(page).boundingBox(),
    await squareOn(board(page), x, y, side),
  ];
  return { x: box.x + position.x, y: box.y + position.y };
}

test("a cave goes from the editor through a link into play", async ({ page, context }) => {
  await enter(page);
  await text(page).fill(". . . .\n. . . .\n. . . .\n> . . X");
  await expect(verdict(page)).toContainText("Line 4, column 7");
  await text(page).fill(". . . .\n. . . .\n. . . .\n> . . .");
  await expect(verdict(page)).toContainText("no gold");

  await board(page).hover(await squareOn(board(page), 1, 4));
  await page.mouse.down();
  await board(page).hover(await squareOn(board(page), 4, 4));
  await page.mouse.up();
  await expect(text(page)).toHaveValue(/P {3}P {3}P {3}P/);
  await press(page, "Undo");
  await expect(text(page)).not.toHaveValue(/P/);

  await board(page).click(await squareOn(board(page), 4, 4));
  await board(page).focus();
  for (const key of ["3", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await resize(page, "Width", 5);
  await expect(text(page)).toHaveValue(/P {3}\.\n/);
  await expect(verdict(page)).toContainText("Valid and fair: easy");
  await page.reload();
  await expect(text(page)).toHaveValue(/P {3}\.\n[^>]*> {3}G/);

  await press(page, "Share");
  const friend = await context.newPage();
  await friend.goto(await page.getByLabel("Link").inputValue());
  await expectScore(friend, 0);
  await friend.keyboard.type("fgllfc");
  await expectScore(friend, 994);
});

test("the cave in play can be loaded, and watched", async ({ page }) => {
  await open(page, "#preset=book");
  await goTo(page, "Editor");
  await press(page, "Load the cave in play");
  await expect(text(page)).toHaveValue(/W {3}G {3}P/);
  await press(page, "Watch");
  await press(page, "Step");
  await expectScore(page, -1);
});

test("two tabs share a draft, and what one replaces can be brought back", async ({
  page,
  context,
}) => {
  await enter(page);
  await text(page).fill(MINE);
  const other = await context.newPage();
  await enter(other);
  await text(other).fill("// theirs\nG W\n> .");
  await expect(text(page)).toHaveValue(/theirs/);
  await page.reload();
  await bringBack(page, "mine");
  await expect(text(other)).toHaveValue(MINE);
  await expect((await earlierVersions(page)).first()).toContainText("theirs");
});

test("a duel's file goes to the duel's draft, and leaves the Classic one", async ({ page }) => {
  await enter(page);
  await text(page).fill(MINE);
  await choose(page, "two.cave", DUEL);
  await expect(gameMenu(page)).toHaveValue("duel");
  await expect(text(page)).toHaveValue(DUEL);
  await gameMenu(page).selectOption("classic");
  await expect(text(page)).toHaveValue(MINE);
});

test("a draft that is typed into another game does not jam the menu", async ({ page }) => {
  await enter(page);
  await text(page).fill(DUEL);
  await expect(page.locator(".tools")).toContainText("Start 2");
  await expect(gameMenu(page)).toHaveValue("classic");
  await gameMenu(page).selectOption("duel");
  await expect(text(page)).toHaveValue(/seed/);
});

test("a dropped file is edited, with its warnings, and keeps the draft", async ({ page }, info) => {
  await enter(page);
  await text(page).fill(MINE);
  const files = { "a.txt": "5 3\n1 1\n2 2\n1\n7 7", "b.txt": "-W\n-G" };
  await drop(board(page), written(info.outputPath(), files));
  await expect(verdict(page)).toContainText("off the board");
  await expect(page.locator("#toast")).toContainText(/Opened a\.txt.*one cave at a time/);
  await page.reload();
  await expect(page.getByLabel("Width")).toHaveValue("5");
  await expect((await earlierVersions(page)).first()).toContainText("// mine");
});

test("different caves download under different names", async ({ page }) => {
  await enter(page);
  const names = [];
  for (const cave of [MINE, "G W\n> .", ". .\n> ."]) {
    await text(page).fill(cave);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Save the cave file"),
    ]);
    names.push(download.suggestedFilename());
  }
  expect(names[0]).toMatch(/^classic-2x2-\w+\.cave$/);
  expect(new Set(names).size).toBe(3);
});

test("shrinking takes the cursor along, and a refused size is taken back", async ({ page }) => {
  await enter(page);
  await board(page).focus();
  for (const key of ["Up", "Up", "Up", "Right", "Right", "Right"])
    await page.keyboard.press(`Arrow${key}`);
  for (const label of ["Width", "Height"]) await resize(page, label, 2);
  await expect(page.locator(".editor [aria-live]")).toContainText("2,2:");
  await board(page).press("Enter");
  await expect(text(page)).toHaveValue(/\n\. {3}P\n>/);
  await resize(page, "Width", 99);
  await expect(page.locator("#toast")).toContainText("64");
  await expect(page.getByLabel("Width")).toHaveValue("2");
});

test("each duel has luck of its own, unless its file names a seed", async ({ page }) => {
  await enter(page, "#editor=duel");
  const first = await text(page).inputValue();
  await press(page, "Start afresh");
  await expect(text(page)).not.toHaveValue(first);
  const shared = async () => {
    await press(page, "Share");
    const link = await page.getByLabel("Link").inputValue();
    await page.keyboard.press("Escape");
    return link;
  };
  expect(await shared()).toBe(await shared());
  await text(page).fill(DUEL);
  expect(await shared()).not.toBe(await shared());
});

test("“fair: yes” stays while it is true, and the card says when it goes", async ({ page }) => {
  await enter(page);
  await text(page).fill("fair: yes\n. . .\n. . .\n> G .");
  await expect(page.getByLabel("Width")).toHaveValue("3");
  await board(page).click(await squareOn(board(page), 3, 3, 3));
  await expect(text(page)).toHaveValue(/fair: yes[^P]*P/);
  // A stroke goes on after the square that made the cave unfair.
  await board(page).hover(await squareOn(board(page), 1, 2, 3));
  await page.mouse.down();
  await board(page).hover(await squareOn(board(page), 2, 2, 3));
  await expect(verdict(page)).toContainText("“fair: yes” was taken out");
  await board(page).hover(await squareOn(board(page), 3, 2, 3));
  await page.mouse.up();
  await expect(text(page)).toHaveValue(/P {3}P {3}P/);
  await expect(text(page)).not.toHaveValue(/fair/);
  await expect(verdict(page)).toContainText("“fair: yes” was taken out");
  await press(page, "Undo");
  await expect(text(page)).toHaveValue(/fair: yes/);
  await expect(verdict(page)).not.toContainText("taken out");
});

test("Ctrl+Z undoes in a Russian layout", async ({ page }) => {
  await enter(page);
  await board(page).press("Enter");
  await expect(text(page)).toHaveValue(/P/);
  await board(page).dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await expect(text(page)).not.toHaveValue(/P/);
});

test.describe("with its notices", () => {
  test.use({ warned: false });

  test("nothing lies over the tools or the board, at any size", async ({ page }) => {
    const expectCalm = async () => {
      for (const size of SIZES) {
        await page.setViewportSize(size);
        await expect.poll(() => page.evaluate(layoutFaults), `${size.width} wide`).toEqual([]);
      }
    };
    await enter(page, "#editor=wumplus");
    await resize(page, "Width", 60);
    await expect(page.locator("#warning")).toContainText("may erase");
    await expect(page.getByRole("button", { name: "Zoom in" })).toBeVisible();
    await expectCalm();
    await choose(page, "bad.cave", "W X\n> G");
    await expect(page.locator("#toast")).toContainText("earlier draft");
    await expect(verdict(page)).toContainText("cannot be read");
    await expectCalm();
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one quick swipe paints a whole row of a 12×12 cave", async ({ page, context }) => {
    const words = await watchBoard(page, BOARD);
    await enter(page);
    for (const label of ["Width", "Height"]) await resize(page, label, 12);
    // The board follows the text, once the worker has drawn it.
    await expect.poll(() => words(/^12$/)).toHaveLength(2);
    const session = await context.newCDPSession(page);
    const [from, to] = [await pointAt(page, 1, 7, 12), await pointAt(page, 12, 7, 12)];
    for (const [type, touchPoints] of [
      ["touchStart", [from]],
      ["touchMove", [to]],
      ["touchEnd", []],
    ])
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await press(page, "Text");
    await expect(text(page)).toHaveValue(/\n(P {3}){11}P\n/);
  });

  test("a file that cannot be read opens as text, to be mended and saved", async ({ page }) => {
    await enter(page);
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      more(page, "Open a file…"),
    ]);
    await chooser.setFiles(file("bad.cave", "W X\n> G"));
    await expect(verdict(page).getByText("Line 1, column 3")).toBeInViewport({ ratio: 1 });
    await text(page).fill("W .\n> G");
    await expect(verdict(page)).toContainText("Valid");
    await expect(text(page)).toBeFocused();
    await press(page, "Pit");
    await expect(board(page)).toBeVisible();
    await Promise.all([page.waitForEvent("download"), more(page, "Save the cave file")]);
  });
});
