// What the laws, the lesson on quantifiers and the typed exercises do that only a browser shows.

import { readFileSync } from "node:fs";
import { bringBack, clickSquare, expect, PHONE, press, test } from "./support.js";

const box = (page) => page.getByLabel("Your law");
const verdict = (page) => page.locator("#verdict");
const ARROW = "∀t HaveArrow(t+1) ⇔ HaveArrow(t) ∧ ¬Shoot(t)";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a law is typed with the buttons, and answered as the typing pauses", async ({ page }) => {
    await page.goto("./#learn=laws&law=one-wumpus");
    await page.getByRole("button", { name: "exists" }).tap();
    await page.keyboard.type("s");
    await page.getByRole("button", { name: "Wumpus(s)" }).tap();
    await expect(box(page)).toHaveValue("∃s Wumpus(s)");
    await expect(verdict(page).getByRole("status")).toContainText("too weak");
    await expect(verdict(page).getByRole("status")).toBeInViewport();
    await page.keyboard.type(" & forall r Wumpus(r) => r = s");
    await expect(verdict(page)).toContainText("Right.");
  });
});

test("laws are kept, and somebody else's link costs none of them", async ({ page }) => {
  await page.goto("./#learn=laws&law=arrow");
  await box(page).fill(ARROW);
  await expect(verdict(page)).toContainText("Right.");
  await page.goto("about:blank");
  await page.goto("./#learn=laws&law=arrow");
  await expect(box(page)).toHaveValue(ARROW);
  await page.goto("./#learn=laws&law=arrow&arrow=HaveArrow(1)");
  await expect(verdict(page)).toContainText("false in this game");
  await box(page).press("End");
  await page.keyboard.type(" | Shoot(0)");
  await expect(verdict(page)).toContainText("too weak");
  await bringBack(page, "¬Shoot(t)");
  await page.getByLabel("Law", { exact: true }).selectOption("arrow");
  await expect(box(page)).toHaveValue(ARROW);
});

test("a stored link holds all ten laws, and the agent wins on them", async ({ page }) => {
  await page.goto(`./${readFileSync("tests/golden/laws.link", "utf8").trim()}`);
  await expect(page.locator("#move-number")).toHaveText("10/10");
  await press(page, "Try the agent");
  await expect(page.locator("#learn-words")).toContainText("20 of 20 caves");
  await press(page, "Write the laws");
  await expect(page.locator("#move-number")).toHaveText("10/10");
});

test("a tap changes the cave in which a sentence is evaluated", async ({ page }) => {
  await page.goto("./#learn=quantifiers&sentence=Pit([1,1])");
  await expect(page.locator("#learn-words")).toContainText("is false in this cave");
  await clickSquare(page, 1, 1);
  await expect(page.locator("#learn-words")).toContainText("is true in this cave");
});

test("a sentence of English is said in logic, and a reload keeps the answer", async ({ page }) => {
  await page.goto("./#learn=practice&kind=say-1&seed=1");
  await page.getByLabel("Your sentence").fill("true");
  await press(page, "Check my answer");
  await expect(verdict(page)).toContainText("the English is false, but your sentence is true");
  await page.reload();
  await expect(verdict(page)).toContainText("That says something else.");
  await page.goto("./#learn=practice&kind=say-2&seed=3");
  await page.getByLabel("Your sentence").fill("forall y exists x Pit([x,y])");
  await press(page, "Check my answer");
  await expect(verdict(page)).toContainText("Right.");
});
