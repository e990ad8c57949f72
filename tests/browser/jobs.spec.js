import { readFileSync } from "node:fs";
import {
  button,
  caveSettings,
  choosePicture,
  clickSquare,
  expect,
  expectScore,
  open,
  PHONE,
  press,
  runToEnd,
  test,
} from "./support.js";

const hard = (name) => readFileSync(new URL(`../hard/${name}`, import.meta.url), "utf8").trim();
const FULL_WASM = "**/pkg/full_bg.wasm";
/** Too much for the referee, so it is dealt in the full wasm. */
const SLOW_DEAL = "#size=64&seed=1&fair=hard";

/** Keeps the full wasm from arriving, until the function that this gives is called. */
async function holdFullWasm(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(FULL_WASM, (route) => released.then(() => route.continue()));
  return release;
}

/** Makes the worker that answers questions go on for ever with its next one. */
async function stallStudy(page) {
  const worker = page.workers().find((worker) => worker.url().endsWith("study.js"));
  await worker.evaluate(() => {
    const post = self.postMessage.bind(self);
    self.postMessage = (message) => message.begun && post(message);
  });
  return worker;
}

async function ask(page, formula) {
  await page.getByLabel("Formula").fill(formula);
  await page.keyboard.press("Enter");
}

test("a slow question shows work and Cancel, never the last answer, and goes with its cave", async ({
  page,
}) => {
  const why = page.locator("#why");
  await open(page, "#preset=book-breeze&show=knowledge&ask=P22|P31");
  await expect(why).toContainText("Entailed.");
  await stallStudy(page);
  await ask(page, "P22");
  await expect(button(why, "Cancel")).toBeVisible();
  await expect(page.locator("#why-title")).toHaveText("Why? P22");
  await expect(why).toHaveText(/^\s*Reasoning…\s*Try again\s*Cancel\s*$/);
  await press(page, "Cancel");
  await expect(why).toContainText("Stopped.");
  await press(page, "Try again");
  await expect(why.locator("figure")).toHaveCount(2);

  const busy = await stallStudy(page);
  await ask(page, "P31");
  await expect(button(why, "Cancel")).toBeVisible();
  await press(page, "New cave");
  await choosePicture(page, "Easy");
  await expect(why).toHaveCount(0);
  await expect.poll(() => page.workers().includes(busy)).toBe(false);
});

test("the hardest questions and positions come to an end", async ({ page }) => {
  await open(page, "#size=9x9&seed=1&show=knowledge&ask=P11");
  await expect(page.locator("#why .steps")).toBeVisible();
  await ask(page, hard("xor40.f"));
  await expect(page.locator("#why [role=alert]")).toContainText("Too hard");
  await open(page, `${new URL(hard("dots-32.link")).hash}&square=32,32`);
  await expect(page.locator("#why")).toContainText("[32,32]");
});

test("closing New cave while it deals keeps the game", async ({ page }) => {
  await open(page, "#preset=book&actions=F");
  const release = await holdFullWasm(page);
  await caveSettings(page);
  await page.getByLabel("Width").fill("64");
  await page.getByLabel("Height").fill("64");
  await page.getByLabel("Seed").fill("1");
  await Promise.all([page.waitForRequest(FULL_WASM), press(page, "Deal")]);
  await expect(button(page, "Dealing…")).toBeVisible();
  await page.keyboard.press("Escape");
  release();
  // The same worker answers this, and only when it is through with the deal.
  await clickSquare(page, 1, 1, { button: "right" });
  await expect(page.locator("#why")).toContainText("[1,1] is safe");
  await expect(page.locator("#briefing")).toContainText("4×4");
  await expectScore(page, -1);
});

test("a link to a slow deal shows work, and can be cancelled", async ({ page }) => {
  await holdFullWasm(page);
  await page.goto(`./${SLOW_DEAL}`);
  await expect(page.locator("#dealing")).toContainText("Dealing…");
  await press(page, "Cancel");
  await press(page, "Deal another cave");
  await expectScore(page, 0);
});

for (const file of ["study.js", "full_bg.wasm"]) {
  test(`Hint works again after ${file} has failed to load`, async ({ page, context, errors }) => {
    await open(page, "#preset=book");
    await context.route(`**/pkg/${file}`, (route) => route.abort());
    await press(page, "Hint");
    await expect(page.locator("#hint-text")).toContainText("check the connection");
    await context.unrouteAll();
    await press(page, "Hint");
    await expect(page.locator("#hint-text")).toContainText("Think about");
    expect(errors.splice(0).filter((error) => !error.includes("Failed to load"))).toEqual([]);
  });
}

test("the full wasm takes a game over at the move that the small one cannot reason out", async ({
  page,
}) => {
  const hasFullWasm = () => page.workers().some((worker) => worker.url().endsWith("study.js"));
  await open(page, "#size=6&wumpuses=3&golds=2&seed=3&agent=logic");
  expect(hasFullWasm()).toBe(false);
  await runToEnd(page);
  expect(hasFullWasm()).toBe(true);
  await expectScore(page, 1944);
});

test("the page says that it waits for the full wasm, and goes on after that fails to load", async ({
  page,
  context,
  errors,
}) => {
  await open(page, "#size=6&wumpuses=3&golds=2&seed=3&agent=logic");
  const stalled = [];
  let isCut = false;
  await context.route(FULL_WASM, (route) => (isCut ? route.abort() : stalled.push(route)));
  await page.locator("#speed").selectOption("Fastest");
  await press(page, "Run");
  await expect.poll(() => stalled.length).toBe(1);
  await expect(page.locator("#held-up")).toBeVisible();
  isCut = true;
  await stalled[0].abort();
  await expect(page.locator("#toast")).toContainText("check the connection");
  await expect(page.locator("#held-up")).toBeHidden();
  await context.unrouteAll();
  await runToEnd(page);
  await expectScore(page, 1944);
  expect(errors.splice(0).filter((error) => !error.includes("Failed to load"))).toEqual([]);
});

test("a first load that fails says so, and can be tried again", async ({ page, errors }) => {
  await page.route("**/pkg/*.wasm", (route) => route.abort());
  await page.goto("./#preset=book&actions=F");
  await expect(page.locator("#trouble")).toContainText("check the connection");
  await page.unrouteAll();
  await press(page, "Try again");
  await expectScore(page, -1);
  expect(errors.splice(0).filter((error) => !error.includes("Failed to load"))).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Review is in sight at once, before it has anything to say", async ({ page }) => {
    const release = await holdFullWasm(page);
    await open(page, "#preset=book&actions=FF");
    await button(page, "Review").tap();
    await expect(page.getByText("Reviewing…")).toBeInViewport();
    release();
    await expect(page.locator("#review > [role=status]")).toBeInViewport({ timeout: 30_000 });
  });
});
