import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import axe from "axe-core";
import { layoutFaults } from "./layout.js";
import {
  button,
  caveSettings,
  clickSquare,
  expect,
  expectScore,
  more,
  open,
  PHONE,
  press,
  test,
} from "./support.js";

async function showCode(page) {
  await page.locator(".arena").waitFor();
  if (await button(page, "Your agent").count()) await press(page, "Your agent");
}

/** Each opens a view, and waits until it is whole. */
const VIEWS = [
  ["#preset=book&actions=FLFFGLLFFRFC", (page) => press(page, "Review"), "#review svg"],
  ["#preset=book-proof&agent=logic&square=1,3", () => {}, "#why .steps"],
  ["#preset=book-odds&square=2,2&show=odds,knowledge", () => {}, "#odds figure"],
  ["#preset=book&show=guide", () => {}, "#guide"],
  ["#preset=book&actions=F&show=pencil", (page) => press(page, "More"), "dialog"],
  ["#preset=book", (page) => press(page, "Share"), "dialog input"],
  ["#preset=book", (page) => more(page, "List the knowledge base"), "dialog pre"],
  ["#preset=book", (page) => page.locator("#place").click(), "dialog"],
  ["#game=wumplus&seed=1", caveSettings, "dialog form"],
  ["#game=duel&seed=4&fair&agent=expectiminimax", () => {}, "#weighing li"],
  ["#game=duel&seed=3", (page) => press(page, "Hint"), "#hint-text b"],
  ["?view=present#preset=book-proof&agent=logic&square=1,3&show=truth", () => {}, "#why .steps"],
  ["?view=embed#preset=book", () => {}, "#hint"],
  ["#game=chase&seed=1", (page) => more(page, "Help"), "dialog"],
  ["#size=big", () => {}, "#trouble button"],
  ["#puzzle", () => {}, ".today"],
  ["#learn=forward&step=4", () => {}, ".and-or"],
  ["#learn=hybrid&step=13", () => {}, ".talk"],
  ["#learn=odds&step=6", () => {}, ".cases"],
  ["#learn=marking", () => {}, ".tick"],
  [
    `#learn=homework&work=${readFileSync("tests/golden/hand-in.txt", "utf8").trim()}`,
    () => {},
    ".question",
  ],
  ["#learn=papers", () => {}, ".kept"],
  ["#puzzle=2027-03-14", (page) => press(page, "Hint"), "#puzzle-words .gold"],
  ["#learn=worlds&step=9", (page) => press(page, "Edit"), ".worlds"],
  ["#learn=dpll&example=weather&step=8", () => {}, ".node"],
  ["#learn=exercise&seed=1&answers=pit,pit,pit,pit,pit,pit&checked", () => {}, ".correction"],
  ["#learn=map", (page) => page.locator(".weeks :is(summary, h3)").first().click(), ".entry"],
  ["#learn=laws&law=breeze&breeze=Breezy(s)", () => {}, ".parts"],
  ["#learn=quantifiers&step=4", () => {}, ".evaluation"],
  ["#learn=practice&seed=1&answer=true&checked=yes", () => {}, ".part"],
  ["#learn=race&step=9", () => {}, ".chart"],
  ["#learn=search&step=4", () => {}, ".numbers"],
  ["#learn=duel-tree&step=20", () => {}, ".game-tree"],
  ["#learn=practice&kind=alpha-beta&seed=1&answer=1&checked=yes", () => {}, "#verdict button"],
  ["#learn=values&step=8", () => {}, ".chart"],
  ["#learn=learning&step=14", () => {}, ".curve"],
  ["#preset=slippery-book&agent=optimal", () => {}, "#weighing li"],
  ["#editor", () => {}, "#room button.main:enabled"],
  ["#arena=chase", (page) => press(page, "Start"), ".standings"],
  ["#arena", showCode, ".cm-content"],
];

/** `check` gives what is wrong with a view. */
async function eachView(page, check) {
  test.setTimeout(300_000);
  for (const [link, act, ready] of VIEWS) {
    await page.goto("about:blank");
    await page.goto(`./${link}`);
    // The header comes before the place, whose arrival closes any dialog.
    await page.locator("#score, #room, #trouble button").waitFor();
    await act(page);
    await page.locator(ready).first().waitFor();
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    expect.soft(await check(), `${link}, with ${ready}`).toEqual([]);
  }
}

async function axeViolations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
}

function scrollingSideways() {
  return [document.documentElement, ...document.querySelectorAll("dialog")]
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
    .map(({ tagName }) => `${tagName} scrolls sideways`);
}

/** iOS zooms in on a field whose text is under 16 pixels. */
function tooSmallToTouch() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((control) => control.checkVisibility());
  return [
    ...shown("button, select, summary, a, input:not([type=checkbox])").filter(
      ({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44,
    ),
    ...shown("select, textarea, input:not([type=checkbox], [type=range])").filter(
      (field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16,
    ),
  ].map((control) => control.outerHTML.replace(/<!--.*?-->/g, "").slice(0, 120));
}

async function unreachedByTab(page) {
  const count = await page.evaluate(() => {
    const within = document.querySelector("dialog") ?? document;
    const controls = within.querySelectorAll(
      "button, select, summary, a, textarea, input:not([type=radio]), [role=application]",
    );
    window.unreached = new Set([...controls].filter((control) => control.checkVisibility()));
    window.unreached.delete(document.activeElement);
    addEventListener("focusin", ({ target }) => window.unreached.delete(target));
    return window.unreached.size;
  });
  for (let tabs = 0; tabs < count + 12; tabs++) await page.keyboard.press("Tab");
  return page.evaluate(() => [...window.unreached].map(({ outerHTML }) => outerHTML));
}

test("no view has an axe violation in either theme, and Tab reaches all its controls", async ({
  page,
}) => {
  await eachView(page, async () => {
    const faults = [];
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator("html")).toHaveCSS("color-scheme", colorScheme);
      faults.push(...(await axeViolations(page)).map((fault) => `${colorScheme}: ${fault}`));
    }
    return [...faults, ...(await unreachedByTab(page))];
  });
});

test.describe("on a phone of 320 pixels", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("every view fits, suits a finger and has no axe violation", async ({ page }) => {
    await eachView(page, async () => [
      ...(await page.evaluate(scrollingSideways)),
      ...(await page.evaluate(layoutFaults)),
      ...(await page.evaluate(tooSmallToTouch)),
      ...(await axeViolations(page)),
    ]);
  });
});

test("with large text nothing lies under anything else, and at 200% zoom nothing scrolls sideways", async ({
  page,
}) => {
  const setText = (size) =>
    page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);
  await eachView(page, async () => {
    await setText("150%");
    const faults = await page.evaluate(layoutFaults);
    await setText("");
    await page.setViewportSize({ width: 640, height: 400 });
    await expect(page.locator("html")).toHaveClass(/narrow/);
    faults.push(...(await page.evaluate(scrollingSideways)));
    await page.setViewportSize({ width: 1280, height: 800 });
    return faults;
  });
});

test("Help leads to the licences of the libraries", async ({ page, request }) => {
  await open(page);
  await more(page, "Help");
  const notices = await request.get(await page.getByText("their licences").getAttribute("href"));
  for (const library of ["batsat", "strsim", "lit-html", "@codemirror/view"])
    expect(await notices.text()).toContain(`\n${library} `);
});

test("the keyboard opens and closes a menu, and gets its place back", async ({ page }) => {
  await open(page, "#preset=book");
  await button(page, "More").press("Enter");
  await button(page, "Reveal").press("Escape");
  await expect(button(page, "Reveal")).toBeHidden();
  await expect(button(page, "More")).toBeFocused();
});

for (const [reducedMotion, isAnimated] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`with motion set to ${reducedMotion}, a move's frames are as asked`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await open(page, "#preset=book");
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press("f");
    await expectScore(page, -1);
    const frames = new Set();
    for (let frame = 0; frame < 3; frame++) {
      await page.clock.runFor(40);
      frames.add(await page.evaluate(() => document.querySelector("#board").toDataURL()));
    }
    expect(frames.size > 1).toBe(isAnimated);
  });
}

test("a screen reader hears each square and each step", async ({ page }) => {
  await open(page, "#preset=book");
  await page.keyboard.press("f");
  await expect(page.locator("#announcer")).toContainText("Forward to [2,1]. breeze.");
  await page.keyboard.press("Shift+ArrowUp");
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(page.locator("#announcer")).toHaveText("1,1: lit, exit.");
});

test.describe("a newcomer", () => {
  test.use({ guided: false });

  test("is guided through a first cave, once, and never over a link", async ({ page }) => {
    await open(page, "#preset=book");
    await expect(page.locator("#guide")).toHaveCount(0);
    await open(page);
    for (const [x, y] of [
      [2, 1],
      [1, 2],
      [2, 2],
      [3, 2],
      [2, 3],
    ]) {
      await expect(page.locator("#guide")).toContainText(`Tap [${x},${y}].`);
      await clickSquare(page, x, y);
    }
    await expect(page.locator("#guide")).toContainText("The gold!");
    await press(page, "Grab the gold");
    await expect(page.locator("#guide")).toContainText("bring it home");
    await clickSquare(page, 1, 1);
    await expect(page.locator("#message")).toContainText("escaped with the gold");
    await open(page);
    await expect(page.locator("#goal")).toContainText("needs no guessing");
  });
});

test("the board is saved as a picture, and sound is off until asked for", async ({ page }) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = () => window.sounds++;
    AudioBufferSourceNode.prototype.stop = () => {};
  });
  await open(page, "#preset=book");
  await page.keyboard.type("fb");
  await expect(page.locator("#move-number")).toHaveText("0 of 1");
  expect(await page.evaluate(() => window.sounds)).toBe(0);
  await more(page, "Sound");
  await expect
    .poll(() => page.keyboard.type("fb").then(() => page.evaluate(() => window.sounds)))
    .toBeGreaterThan(0);
  await press(page, "Share");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save a picture"),
  ]);
  const picture = await readFile(await download.path());
  expect([picture.subarray(1, 4).toString(), picture.readUInt32BE(16)]).toEqual(["PNG", 1800]);
});

test("a saved picture says what its odds are of", async ({ page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (this.canvas.width === 1800) window.written.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await open(page, "#preset=book-odds");
  await expect(button(page, "A pit")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("#odds")).toHaveAttribute("aria-busy", "false");
  await press(page, "Share");
  await Promise.all([page.waitForEvent("download"), press(page, "Save a picture")]);
  expect(await page.evaluate(() => window.written)).toEqual(
    expect.arrayContaining(["86%", "The chance of a pit on each square."]),
  );
});
