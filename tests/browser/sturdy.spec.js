import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Game } from "wumpus-world";
import { expect, expectScore, goTo, open, press, test } from "./support.js";

test("seeded random clicking over all views raises no error", async ({ page }) => {
  test.slow();
  await page.addInitScript(() => {
    let state = 7;
    Math.random = () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
  });
  await open(page);
  for (const [seed, place] of [
    "Classic",
    "Wumplus",
    "Duel",
    "Chase",
    "Puzzles",
    "Learn",
    "Editor",
    "Arena",
  ].entries()) {
    // The last clicks may yet open a dialog or a game. A reload calls them off, and keeps the place.
    await page.reload();
    await page.locator("#score, #room, #trouble button").waitFor();
    await goTo(page, place);
    await expect(page.locator("[aria-current=page], #place:not(.quiet)")).toContainText(place);
    expect(await page.evaluate(clickAtRandom, seed + 1), place).toEqual([]);
  }
});

/** Gives the scripts' own errors that the page caught and showed, as those raise nothing. */
async function clickAtRandom(seed) {
  let state = seed;
  const pick = (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length];
  };
  const faults = new Set();
  for (let turn = 1; turn <= 100; turn++) {
    const within =
      document.querySelector("dialog[open]") ??
      document.querySelector(turn % 30 ? "main" : "header");
    const controls = [...within.querySelectorAll("button, select, summary")].filter(
      (control) => control.checkVisibility() && !/Save|…|Present/.test(control.textContent),
    );
    const control = pick(controls);
    if (control instanceof HTMLSelectElement) {
      control.value = pick([...control.options]).value;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else control?.click();
    const key = pick(["ArrowUp", "ArrowRight", "ArrowLeft", "f", "n", "n", "Enter", "p"]);
    dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: turn % 7 === 0 }));
    await new Promise((resolve) => setTimeout(resolve, 5));
    for (const { textContent } of document.querySelectorAll("#toast, [role=alert]"))
      if (/undefined|null|not a function|not iterable/.test(textContent)) faults.add(textContent);
  }
  return [...faults];
}

test("a worker that dies is replaced, with the game intact", async ({ page }) => {
  await open(page, "#preset=book&actions=FLLF&square=1,1");
  await expect(page.locator("#why .steps")).toBeVisible();
  const old = page.workers();
  expect(old).toHaveLength(2);
  for (const worker of old) {
    await worker.evaluate(() => {
      self.postMessage = () => reportError(new Error("dead"));
    });
  }
  await page.keyboard.press("Shift+ArrowUp");
  await expect(page.locator("#why")).toContainText("[1,2] is safe");
  await page.keyboard.press("r");
  await expectScore(page, -5);
  await expect.poll(() => page.workers().filter((worker) => old.includes(worker))).toEqual([]);
});

test("a trap is reported as the game's own fault, and play goes on", async ({ page }) => {
  await open(page, "#preset=book&actions=FLLF");
  await page.workers()[0].evaluate(() => {
    const post = self.postMessage.bind(self);
    console.error = () => {};
    self.postMessage = (message) => {
      if ("result" in message) throw new WebAssembly.RuntimeError("unreachable");
      post(message);
    };
  });
  await page.keyboard.press("r");
  await expect(page.locator("#toast")).toContainText("a fault of its own");
  await page.keyboard.press("r");
  await expectScore(page, -5);
});

test("a room that loads late does not replace a later choice", async ({ page }) => {
  await open(page, "#preset=book");
  let hold;
  const held = new Promise((resolve) => {
    hold = resolve;
  });
  await page.route("**/pkg/arena.js", hold);
  await press(page, "Arena");
  const route = await held;
  await press(page, "Editor");
  await expect(page.getByLabel("Cave file")).toBeVisible();
  await route.continue();
  await page.evaluate(() => import("./pkg/arena.js").then(() => {}));
  await expect(page.getByLabel("Cave file")).toBeVisible();
});

for (const [state, prepare] of Object.entries({
  blocked: () => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, { get: () => Storage.prototype.clear.call(null) });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  corrupt: () => {
    for (const key of ["pencil", "theme", "dailies", "editor.classic"])
      localStorage[`wumpus.v1.${key}`] ??= "[[1,{]";
  },
})) {
  test(`${state} storage does not stop play`, async ({ page }) => {
    await page.addInitScript(prepare);
    await open(page, "#preset=book");
    await page.keyboard.type("pf");
    await expectScore(page, -1);
    await page.goto("./#daily=2027-03-14");
    await expectScore(page, 0);
    await page.keyboard.type("ll");
    await expectScore(page, -2);
    // With no storage, only the address holds the game, and it follows a little behind.
    if (state !== "corrupt")
      await expect.poll(() => Game.open(page.url()).observe().score).toBe(-2);
    await page.reload();
    await expectScore(page, -2);
    await press(page, "Editor");
    await expect(page.getByLabel("Cave file")).toBeVisible();
  });
}

test("the first screen takes at most 10 requests and 175 KB, with the small wasm alone", async ({
  page,
  context,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(new URL(request.url()).pathname));
  await open(page);
  await page.waitForLoadState("networkidle");
  expect(requests.length, requests.join(" ")).toBeLessThanOrEqual(10);
  expect(requests.filter((path) => path.endsWith(".wasm"))).toEqual(["/pkg/wumpus_bg.wasm"]);
  const gzipped = (path) => gzipSync(readFileSync(`www${path === "/" ? "/index.html" : path}`));
  const bytes = requests.reduce((sum, path) => sum + gzipped(path).length, 0);
  expect(bytes).toBeLessThanOrEqual(175_000);
});
