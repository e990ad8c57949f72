import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, posix } from "node:path";
import sirv from "sirv";
import { writeRelease } from "../../scripts/release.js";
import { expect, expectScore, open, press, test } from "./support.js";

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
  const places = await page.evaluate(async () => {
    let state = 1;
    const pick = (choices) => {
      state = (state * 48271) % 2147483647;
      return choices[state % choices.length];
    };
    const places = new Set();
    for (let turn = 0; turn < 900; turn++) {
      const within =
        document.querySelector("dialog[open]") ??
        document.querySelector(turn % 30 ? "main" : "header");
      const controls = [...within.querySelectorAll("button, select, summary")].filter(
        (control) => control.offsetWidth,
      );
      const control = pick(
        controls.filter(({ textContent }) => !/Save|Download|…|Present/.test(textContent)),
      );
      if (control instanceof HTMLSelectElement) {
        control.value = pick([...control.options]).value;
        control.dispatchEvent(new Event("change", { bubbles: true }));
      } else control?.click();
      const key = pick(["ArrowUp", "ArrowRight", "ArrowLeft", "f", "n", "n", "Enter", "p"]);
      dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: turn % 7 === 0 }));
      places.add(document.querySelector("#place").value);
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    return places.size;
  });
  expect(places).toBeGreaterThanOrEqual(5);
});

test("a trap or a dead worker is recovered with the game intact", async ({ page, errors }) => {
  await open(page, "#preset=book&square=1,1");
  await page.keyboard.type("fllf");
  await expect(page.locator("#why .steps")).toBeVisible();
  await page.workers()[0].evaluate(() => {
    self.onmessage = () => {
      throw new Error("dead");
    };
  });
  await page.keyboard.press("Shift+ArrowUp");
  await expect(page.locator("#why")).toContainText("[1,2] is safe");

  await page.evaluate(async () => {
    (await import("./pkg/wumpus.js")).PageGame.prototype.play = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("r")]);
  await expectScore(page, -4);
  await page.keyboard.press("r");
  await expectScore(page, -5);
  expect(errors.splice(0).filter((error) => !error.includes("unreachable"))).toEqual([]);
});

test("a trap in the worker is retried in a new one", async ({ page }) => {
  await open(page, "#preset=book&square=1,1");
  await expect(page.locator("#why .steps")).toBeVisible();
  await page.workers()[0].evaluate(async () => {
    const { prototype } = (await import("./pkg/full.js")).PageGame;
    prototype.explain = () => {
      prototype.free = () => {
        throw new Error("still borrowed");
      };
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.keyboard.press("Shift+ArrowUp");
  await expect(page.locator("#why")).toContainText("[1,2] is safe");
});

test("a room that loads late does not replace a later choice", async ({ page }) => {
  await open(page, "#preset=book");
  const held = new Promise((resolve) => page.route("**/arena/arena.js", resolve));
  await press(page, "Arena");
  const route = await held;
  await press(page, "Editor");
  await expect(page.getByLabel("Cave file")).toBeVisible();
  await route.continue();
  await page.evaluate(() => import("./arena/arena.js").then(() => {}));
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
    for (const key of ["pencil", "theme", "editor.classic"])
      localStorage.setItem(`wumpus.v1.${key}`, "[[1,{]");
  },
})) {
  test(`${state} storage does not stop play`, async ({ page }) => {
    await page.addInitScript(prepare);
    await open(page, "#preset=book");
    await page.keyboard.type("pf");
    await expectScore(page, -1);
    await press(page, "Editor");
    await press(page, "Start afresh");
    await expect(page.locator("#room [role=status]")).toContainText("Valid");
  });
}

test("the first screen's modules are all preloaded, and no others", () => {
  const html = readFileSync("www/index.html", "utf8");
  const preloaded = [...html.matchAll(/"modulepreload" href="(.+?)"/g)].map(([, path]) => path);
  const imported = new Set(["app.js"]);
  for (const path of imported) {
    const source = readFileSync(join("www", path), "utf8");
    for (const [, target] of source.matchAll(/^(?:import|\}) .*from "(.+)";$/gm))
      imported.add(posix.join(path, "..", target));
  }
  expect(["app.js", ...preloaded].sort()).toEqual([...imported].sort());
});

test.describe("on a static host", () => {
  test.use({ serviceWorkers: "allow" });

  test("it runs under a sub-path, offline, and one release at a time", async ({ page, context }, {
    outputDir,
  }) => {
    const site = join(outputDir, "course/wumpus");
    cpSync("www", site, { recursive: true });
    writeRelease(site);
    const server = createServer(sirv(outputDir, { dev: true }));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const url = `http://127.0.0.1:${server.address().port}/course/wumpus/`;
    try {
      await page.goto(`${url}#preset=book-proof`);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const help = join(site, "dialogs/help.js");
      writeFileSync(help, readFileSync(help, "utf8").replace("Controls", "New controls"));
      writeRelease(site);
      await page.evaluate(async () =>
        (await navigator.serviceWorker.ready).update().then(() => {}),
      );
      await expect
        .poll(() =>
          page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)),
        )
        .toBe(true);
      await press(page, "Help");
      await expect(page.locator("dialog h3")).toHaveText("Controls");
    } finally {
      server.closeAllConnections();
      server.close();
    }
    await page.goto("about:blank");
    const later = await context.newPage();
    await expect(async () => {
      await later.goto("about:blank");
      await later.goto(`${url}#preset=book-proof&square=1,3`);
      await press(later, "Help");
      await expect(later.locator("dialog h3")).toHaveText("New controls", { timeout: 1000 });
    }).toPass({ timeout: 30_000 });
    await expect(later.locator("#why")).toContainText("The wumpus is in [1,3]");
  });
});
