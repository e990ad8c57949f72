import { test as base, expect } from "@playwright/test";

export { expect };
/** What a phone's browser leaves to the page. */
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** Fails any test during which one of its tabs raises an error. */
export const test = base.extend({
  guided: [true, { option: true }],
  warned: [true, { option: true }],
  errors: async ({ context: _ }, use) => {
    const errors = [];
    await use(errors);
    expect(errors).toEqual([]);
  },
  page: async ({ page, context, errors, guided, warned }, use) => {
    const listen = (tab) => {
      tab.on("pageerror", (error) => errors.push(`${error.message} ${error.stack}`));
      tab.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    };
    listen(page);
    context.on("page", listen);
    for (const [key, isSet] of Object.entries({ guided, warned }))
      if (isSet)
        await page.addInitScript(
          (key) => origin !== "null" && localStorage.setItem(`wumpus.v1.${key}`, "yes"),
          key,
        );
    await use(page);
  },
});

/** Loads the page afresh: a change of fragment alone would leave the last game on show a while. */
export async function open(page, link = "") {
  if (page.url() !== "about:blank") await page.goto("about:blank");
  await page.goto(`./${link}`);
  await expect(page.locator("#score")).toBeVisible();
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Tests are quicker than fingers. After this, the next press is not the tail of a double tap. */
export const breathe = (page) =>
  page.evaluate(() => {
    dispatchEvent(new PointerEvent("pointerdown", { clientX: -100, clientY: -100 }));
  });

export async function press(page, name) {
  await breathe(page);
  await button(page, name).last().click();
}

export const expectScore = (page, score) =>
  expect(page.locator("#score")).toHaveText(String(score).replace("-", "−"));

/** Chooses from the ••• menu. */
export async function more(page, name) {
  await press(page, "More");
  await button(page.locator("dialog"), name).click();
}

/** Goes to a game or a room, by its tab or through the menu of places. */
export async function goTo(page, name) {
  await page.locator("#place").waitFor();
  const tab = page.locator("header nav button:not(#place)", { hasText: name });
  if (await tab.count()) return tab.click();
  await page.locator("#place").click();
  await button(page.locator("dialog"), new RegExp(`^${name} `)).click();
}

/** Where a square of a square board is, for a click on its canvas. */
export async function squareOn(canvas, x, y, side = 4) {
  const { width, height } = await canvas.boundingBox();
  const cell = Math.min((Math.min(width, height) - 22) / side, 190);
  const offset = (place) => (place - 0.5 - side / 2) * cell;
  return { position: { x: (width + 22) / 2 + offset(x), y: (height - 22) / 2 - offset(y) } };
}

export async function clickSquare(page, x, y, { side = 4, ...options } = {}) {
  const canvas = page.locator("canvas:visible:not([aria-hidden])").first();
  await breathe(page);
  await canvas.click({ ...(await squareOn(canvas, x, y, side)), ...options });
}

export const boardPicture = (page) =>
  page.locator("#board").evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });

/** Lets the agent finish the game, taking the person's seat if need be. */
export async function runToEnd(page) {
  if (await button(page, "Watch the agent").count()) await press(page, "Watch the agent");
  else await press(page, "Run");
  await page.locator("#speed").selectOption("Fastest");
  await expect(page.locator("#ending")).toBeVisible({ timeout: 40_000 });
}

/** Gives a function that reads the words of the board's latest frame. Call it before the page loads. */
export async function watchBoard(page, canvas = "#board") {
  await page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { clearRect, fillText } = prototype;
    prototype.clearRect = function (...area) {
      this.canvas.words = [];
      clearRect.apply(this, area);
    };
    prototype.fillText = function (text, ...place) {
      this.canvas.words?.push(text);
      fillText.call(this, text, ...place);
    };
  });
  return (pattern) =>
    page
      .locator(canvas)
      .evaluate(({ words = [] }) => words)
      .then((words) => words.filter((word) => pattern.test(word)).sort());
}

/** A clipboard as strict as Safari's: it takes text only while a click is being handled. */
export async function strictClipboard(page) {
  await page.addInitScript(() => {
    if (origin === "null") return;
    navigator.clipboard.writeText = async (text) => {
      if (window.event?.type !== "click") throw new DOMException("too late", "NotAllowedError");
      window.copied = text;
    };
  });
  return () => page.evaluate(() => window.copied);
}

export const expectMove = (page, words) => expect(page.locator("#move-number")).toHaveText(words);

/** Opens the earlier versions, and gives their entries. */
export async function earlierVersions(page) {
  await more(page, "Earlier versions");
  return page.locator("dialog .version");
}

/** Brings back the newest earlier version that has these words. */
export async function bringBack(page, hasText) {
  const entry = (await earlierVersions(page)).filter({ hasText }).first();
  await breathe(page);
  await button(entry, "Bring back").click();
}

/** Opens New cave, and unfolds its form. */
export async function caveSettings(page) {
  await press(page, "New cave");
  await breathe(page);
  await page.locator("dialog summary").first().click();
}

/** Presses one of New cave's pictures, whose name goes on to say what it deals. */
export const choosePicture = (page, title) => press(page, new RegExp(`^${title} `));
