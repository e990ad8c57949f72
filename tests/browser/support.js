import { test as base, expect } from "@playwright/test";

export { expect };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Fails any test during which the page raises an error. */
export const test = base.extend({
  guided: [true, { option: true }],
  errors: async ({ context: _ }, use) => {
    const errors = [];
    await use(errors);
    expect(errors).toEqual([]);
  },
  page: async ({ page, errors, guided }, use) => {
    page.on("pageerror", (error) => errors.push(`${error.message} ${error.stack}`));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    if (guided)
      await page.addInitScript(
        () => origin !== "null" && localStorage.setItem("wumpus.v1.guided", "yes"),
      );
    await use(page);
  },
});

export async function open(page, link = "") {
  await page.goto(`./${link}`);
  await expect(page.locator("#score")).toBeVisible();
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).last().click();
export const expectScore = (page, score) =>
  expect(page.locator("#score")).toHaveText(String(score).replace("-", "−"));

/** Where a square of a square board is, for a click on its canvas. */
export async function squareOn(canvas, x, y, side = 4) {
  const { width, height } = await canvas.boundingBox();
  const cell = (Math.min(width, height) - 22) / side;
  const offset = (place) => (place - 0.5 - side / 2) * cell;
  return { position: { x: (width + 22) / 2 + offset(x), y: (height - 22) / 2 - offset(y) } };
}

export async function clickSquare(page, x, y, { side = 4, ...options } = {}) {
  const canvas = page.locator("canvas:visible").first();
  await canvas.click({ ...(await squareOn(canvas, x, y, side)), ...options });
}

export async function runToEnd(page) {
  await press(page, "Step");
  await page.locator("#speed").selectOption("Fastest");
  await press(page, "Run");
  await expect(page.locator("#ending")).toBeVisible({ timeout: 40_000 });
}
