import { file } from "./files.js";
import {
  breathe,
  caveSettings,
  expect,
  expectScore,
  open,
  PHONE,
  press,
  squareOn,
  test,
} from "./support.js";

const field = (page, name) => page.getByLabel(name, { exact: true });
const unfold = (page) => breathe(page).then(() => page.getByText("More settings").click());

for (const [screen, options] of Object.entries({ wide: {}, phone: PHONE })) {
  test.describe(screen, () => {
    test.use(options);

    test("New cave deals counts, arrows and prices, and offers them again", async ({ page }) => {
      await open(page, "#preset=book");
      await caveSettings(page);
      await field(page, "Difficulty").selectOption("no");
      await field(page, "Scoring").selectOption("hcmus");
      await unfold(page);
      const typed = { Wumpuses: "3", Golds: "2", Arrows: "unlimited", Prices: "action 2000000" };
      for (const [name, value] of Object.entries(typed)) await field(page, name).fill(value);
      await press(page, "Deal");
      await expect(page.locator("dialog [role=alert]")).toContainText("-1000000 to 1000000");
      typed.Prices = "action -7";
      await field(page, "Prices").fill(typed.Prices);
      await press(page, "Deal");
      await expect(field(page, "Prices")).toBeHidden();
      await page.keyboard.press("l");
      await expectScore(page, -7);
      await press(page, "New cave");
      await expect(field(page, "Prices")).toBeVisible();
      for (const [name, value] of Object.entries(typed))
        await expect(field(page, name)).toHaveValue(value);
    });
  });
}

test("a duel is offered only what it has", async ({ page }) => {
  await page.goto("./#game=duel&seed=1");
  await expect(page.locator("#place")).toContainText("Duel");
  await press(page, "New cave");
  await expect(field(page, "Scoring").locator("option")).toHaveCount(4);
  await expect(field(page, "Wumpuses")).toHaveCount(0);
});

test("the editor paints more wumpuses and golds, and keeps the rules", async ({ page }) => {
  const text = page.getByRole("textbox", { name: "Cave file" });
  const board = page.locator(".editor .stage canvas");
  await page.goto("./#editor");
  await expect(page.locator(".verdict")).toContainText("Valid");
  await text.fill("arrows: 5\nprices: gold 7\nW . . G\n. . . .\n. . . .\n> . . X");
  await expect(page.locator(".verdict")).toContainText("cannot be read");
  await text.fill("arrows: 5\nprices: gold 7\nW . . G\n. . . .\n. . . .\n> . . .");
  await expect(page.locator(".verdict")).toContainText("Valid");
  await press(page, "Wumpus");
  await board.click(await squareOn(board, 2, 4));
  await expect(text).toHaveValue(/W {3}W {3}\. {3}G/);
  await press(page, "Gold");
  await board.click(await squareOn(board, 3, 4));
  await expect(text).toHaveValue(/classic\n.*\nprices: gold 7\narrows: 5\n[^W]*W {3}W {3}G {3}G/);
  await press(page, "Play");
  await expect(page.locator("#briefing")).toContainText("2 wumpuses");
});

test("the arena plays its own prices, and courses' files", async ({ page }) => {
  await page.goto("./#arena");
  await page.getByRole("spinbutton", { name: "Games" }).fill("5");
  await page.getByText("The caves", { exact: true }).click();
  await unfold(page);
  await field(page, "Prices").fill("move 0, action 0, arrow 0, gold 0, death 0, escape 0");
  await press(page, "Start");
  await expect(page.locator(".standings tbody tr").first()).toContainText("0.00 ± 0.00");
  await page
    .locator("form [type=file]")
    .first()
    .setInputFiles([
      file("map.txt", "2\n-.G\nA.-"),
      file("sheet.csv", "P,G\nA,"),
      file("gas.txt", "P_G.G\nA.-"),
    ]);
  await expect(page.locator(".chosen")).toContainText("2 of 3 files");
  await expect(page.locator(".chosen")).toContainText("poisonous gas");
});
