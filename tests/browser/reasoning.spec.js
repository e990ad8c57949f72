import { readFile } from "node:fs/promises";
import { expect, expectScore, more, open, press, test } from "./support.js";

test("a selected square shows its proof, and one click further its refutation", async ({
  page,
}) => {
  await open(page, "#preset=book-proof&agent=logic");
  await press(page, "Wumpus [1,3] · new");
  await expect(page.locator("#why .steps li")).toHaveCount(3);
  await expectScore(page, -6);
  await page.getByText("The same by resolution").click();
  await expect(page.locator(".refutation li").last()).toContainText("□");
  await press(page, "Gold?");
  await expect(page.locator("#why figure")).toHaveText(["Gold in [1,3]", "No gold in [1,3]"]);
  await press(page, "Safe?");
  await expect(page.locator("#why")).toContainText("[1,3] is deadly");
  await press(page, "Back");
  await expect(page.locator("#why")).toContainText("Not proved is not the same as false");
});

test("a typed formula is answered, and a broken one is pointed at as text", async ({ page }) => {
  await open(page, "#preset=book-breeze&agent=logic");
  const ask = async (formula) => {
    await page.getByLabel("Formula").fill(formula);
    await page.keyboard.press("Enter");
  };
  await ask("P22 | P31");
  await expect(page.locator("#why")).toContainText("Entailed.");
  await ask("P22 & <img src=x>");
  await expect(page.locator("#why [role=alert]")).toContainText("column 7");
  await expect(page.locator("#why pre")).toContainText("<img src=x>");
  await expectScore(page, -1);
});

test("the knowledge base is listed, and saved as DIMACS", async ({ page }) => {
  await open(page, "#preset=book-breeze&agent=logic");
  await more(page, "List the knowledge base");
  await expect(page.locator("dialog")).toContainText("B2,1 ⇔ (P1,1 ∨ P2,2 ∨ P3,1)");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save as DIMACS"),
  ]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/^p cnf 80 \d+$/m);
});

test("the odds are the book's, with its five layouts", async ({ page }) => {
  await open(page, "#preset=book-odds&square=2,2&agent=logic");
  await expect(page.locator("#odds")).toContainText("[2,2]: pit 86%");
  await expect(page.locator("#odds figure")).toHaveCount(5);
  await open(page, "#seed=1&fair=medium&agent=probabilistic");
  await expect(page.locator("#advice")).toContainText("to explore");
  await press(page, "Odds");
  await expect(page.locator("#odds")).toContainText("odds of the plain deal");
});
