// What every room does alike.

import { mkdirSync } from "node:fs";
import { drop, written } from "./files.js";
import { bringBack, button, expect, expectScore, open, press, test } from "./support.js";

test("each room has Help on ?, and refuses an empty folder", async ({ page }, info) => {
  const folder = info.outputPath("empty");
  mkdirSync(folder, { recursive: true });
  for (const [link, title] of [
    ["#preset=book", "How to play Classic"],
    ["#puzzle", "Puzzles"],
    ["#learn", "Learn"],
    ["#editor", "The editor"],
    ["#arena", "The arena"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`./${link}`);
    await page.locator("#score, #room button:visible").first().waitFor();
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog", { name: title })).toBeVisible();
    await page.keyboard.press("Escape");
    await drop(page.locator("header"), [folder]);
    await expect(page.locator("#toast")).toHaveText("There is no file in that folder.");
  }
});

test("Learn takes the game's keys, in either case", async ({ page }) => {
  await page.goto("./#learn=cnf");
  await expect(page.locator("#move-number")).toHaveText(/^1 of/);
  for (const key of ["N", "n", "PageDown", "Backspace"]) await page.keyboard.press(key);
  await expect(page.locator("#move-number")).toHaveText(/^3 of/);
  await page.goto("./#learn=by-hand");
  await page.locator(".pickable").waitFor();
  await page.keyboard.press("H");
  await expect(page.locator(".pickable [aria-pressed=true]")).toHaveCount(2);
});

test("a duel has no keys for a knowledge base", async ({ page }) => {
  await open(page, "#game=duel&seed=3&agent=person&agent2=person");
  const before = page.url();
  await page.keyboard.type("kopl");
  await expectScore(page, -1);
  await expect.poll(() => page.url()).not.toBe(before);
  expect(page.url()).not.toContain("show=");
});

test("a room's link with an unknown game says so", async ({ page }) => {
  await page.goto("./#editor=chess");
  await expect(page.locator("#trouble")).toContainText("There is no game “chess”");
});

test("sentences that a file replaces can be brought back", async ({ page }, info) => {
  const knowledge = page.getByRole("textbox", { name: "Knowledge base" });
  await page.goto("./#learn=table");
  await press(page, "Edit");
  await knowledge.fill("Mine & Yours");
  await drop(page.locator("header"), written(info.outputPath(), { "kb.txt": "Theirs" }));
  await expect(knowledge).toHaveValue("Theirs");
  await bringBack(page, "Mine");
  await expect(page.locator(".known")).toContainText("Mine ∧ Yours");
});

test("a death in the guide says how to go on, and a duel says who you are", async ({ page }) => {
  await open(page, "#preset=book&actions=FF&show=guide");
  await expect(page.locator("#message-card")).toContainText("Press Back");
  await press(page, "Back");
  await expect(page.locator("#guide")).toBeVisible();
  await open(page, "#game=duel&seed=3&agent=person&agent2=random");
  await expect(page.locator("#goal")).toContainText("You are player 1.");
});

test("on a phone, a double tap on Next cave presses nothing in the next one", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./#puzzle=1-1");
  await button(page, "Next").waitFor();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.locator("#puzzle-words .costs").waitFor();
  await button(page, "Next cave").dblclick({ delay: 60 });
  await expect(page.locator(".bar")).toContainText("1–2");
  await expect(page.locator(".actions [aria-pressed=false]")).toHaveCount(2);
  await expect(page.locator(".bar .stars")).toHaveAccessibleName("3 of 3 stars");
});
