// The manual inside the site. `npm run check-packages` follows all of its links.

import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, open, PHONE, test } from "./support.js";

test("Help leads to the room's page, whose example links lead back", async ({ page, context }) => {
  await open(page, "#preset=book");
  await page.keyboard.press("?");
  const [manual] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "Read more in the manual" }).click(),
  ]);
  await expect(manual.getByRole("heading", { level: 1 })).toHaveText("Playing");
  await manual.getByRole("link", { name: "Teaching", exact: true }).click();
  await manual.getByRole("link", { name: "Give this lecture" }).first().click();
  await expect(manual.locator(".presenting #move-number")).toHaveText(/^1 of/);
});

test("commands and the saved notebook hold the site's own address", async ({ page, baseURL }) => {
  await page.goto("./manual/examples/course-ipynb.html");
  const command = `--find-links ${baseURL}wheels/ wumpus-world`;
  await expect(page.locator("pre").first()).toContainText(command);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Save course.ipynb" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("course.ipynb");
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).cells[1].source[0]).toContain(
    command,
  );
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("its pages fit, and have no axe violation in the chosen theme", async ({ page }) => {
    for (const [theme, name] of [
      ["dark", "index"],
      ["light", "docs/guides/teaching"],
    ]) {
      await page.addInitScript((theme) => localStorage.setItem("wumpus.v1.theme", theme), theme);
      await page.goto(`./manual/${name}.html`);
      await expect(page.locator("html")).toHaveCSS("color-scheme", theme);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      expect(violations.map(({ id }) => id)).toEqual([]);
    }
  });
});
