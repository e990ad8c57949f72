// A monkey presses fixed spots of the screen twice and thrice, and keys at random. Whatever it does,
// a person's work stays, no control turns into another, nothing lies under anything else, stepping
// changes no recording, and nothing throws.
// MONKEY=50 makes each walk fifty times as long, and MONKEY_SEED gives other walks.

import { layoutFaults, SIZES } from "./layout.js";
import { ROOMS } from "./monkey-rooms.js";
import { breathe, earlierVersions, expect, PHONE, test } from "./support.js";

const LENGTH = Number(process.env.MONKEY ?? 1);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ROUNDS = 9 * LENGTH;
const KEYS = `Space Enter Escape Backspace Delete Tab ArrowLeft ArrowRight ArrowUp ArrowDown PageUp
  PageDown Control+z b c f g h l n r s 1`.split(/\s+/);
const STEPPING_KEYS = ["n", "b", "PageDown", "PageUp", "Backspace"];
const STEPPING_CONTROLS = ["back", "step", "run", "timeline"];
const CONTROLS = "a, button, canvas, input, select, summary, textarea";

/** Gives a function that picks one of some items, the same on every run. */
function picker(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

/** Runs in the page. Waits until that has come to rest, and says what it shows and has stored. */
async function look({ spot, controls }) {
  let isChanging = true;
  const observer = new MutationObserver(() => {
    isChanging = true;
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  for (let waits = 0; isChanging && waits < 8; waits++) {
    isChanging = document.querySelector("[aria-busy=true]") !== null;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  observer.disconnect();

  const all = (selector) => [...document.querySelectorAll(selector)];
  const at = ({ x, y }) => document.elementFromPoint(x, y)?.closest(controls);
  const under = spot && at(spot);
  const middles = all(controls).flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    return at(middle) === control ? [middle] : [];
  });
  const entry = history.state?.entry;
  const own = Object.entries(localStorage).map(([key, text]) => [
    key.replace("wumpus.v1.", ""),
    text,
  ]);
  return {
    middles,
    hasFocus: Boolean(under) && under === document.activeElement,
    // A touch gives a slider no focus.
    isTransport: Boolean(
      under?.matches(
        navigator.maxTouchPoints ? "#back, #step, #watch" : "#back, #step, #watch, #timeline",
      ),
    ),
    control: under && (under.id || under.ariaLabel || under.textContent.trim() || under.tagName),
    // A notice or an offer goes by itself, and so does a position while the agent runs.
    isPassing: Boolean(under?.closest(".last-line") || all("#run")[0]?.textContent === "Pause"),
    // Each cave, room and lesson has a history entry of its own.
    place: `${entry}${location.search}`,
    // What is opened, closed or scrolled is a new screen too.
    opened: [
      all("dialog").map(({ ariaLabel }) => ariaLabel),
      all("#why-card, #odds-card, #review-card, .results table, .correction").length,
      all("details").map(({ open }) => open),
      all(".words, .scene, dialog").map(({ scrollTop }) => scrollTop),
      // So are the other mode, an ending, and another topic on top of the card.
      all("#step, #ending, #next-puzzle").map(({ id }) => id),
      all(".words > *").map(({ id }) => id),
    ].join(),
    transport: all(".game :is(#back, #watch)").map((control) => {
      const { x, y, width } = control.getBoundingClientRect();
      return `${control.id} at ${Math.round(x)},${Math.round(y)}, ${Math.round(width)} wide`;
    }),
    link: sessionStorage[`wumpus.v1.${entry}`] ?? location.hash,
    stored: Object.fromEntries(own),
    undo: localStorage["wumpus.v1.editor.classic.undo"],
    words: [
      document.querySelector("main").textContent,
      ...all("textarea").map(({ value }) => value),
    ].join(),
  };
}

async function walk(page, room, pick, press) {
  const trail = [];
  const see = (spot) => page.evaluate(look, { spot, controls: CONTROLS });
  const story = () => `after ${trail.slice(-8).join(", ")}`;
  const first = await see();
  let home = first.link;
  let made = room.made(first);
  expect(made, "the walk begins with something made").toBeTruthy();

  /** Does one thing, and checks the rules. */
  async function attempt(name, act, spot) {
    const before = await see(spot);
    trail.push(spot ? `${before.control ?? "nothing"} at ${spot.x},${spot.y}` : name);
    await act();
    let after = await see(spot);
    // The page may still be between two screens, so a fault counts only if it stays.
    await expect
      .poll(() => page.evaluate(layoutFaults), { message: story(), timeout: 5000 })
      .toEqual([]);
    const isStep = spot ? STEPPING_CONTROLS.includes(before.control) : STEPPING_KEYS.includes(name);
    const recording = isStep && !before.isPassing && room.recording?.(before);
    if (recording)
      expect(room.recording(after), `stepping changed the game ${story()}`).toBe(recording);
    if (before.place === after.place && before.transport.length)
      expect(after.transport, `the transport moved ${story()}`).toEqual(before.transport);
    const isSameScreen = before.place === after.place && before.opened === after.opened;
    if (isSameScreen && before.control && after.control && !before.isPassing)
      expect(after.control, `a control turned into another ${story()}`).toBe(before.control);
    if (isSameScreen && before.isTransport)
      expect(after.hasFocus, `the control lost the focus ${story()}`).toBe(true);
    for (let tries = 0; !room.isHere(after); tries++) {
      expect(tries, `there is no way back ${story()}`).toBeLessThan(20);
      await page.evaluate((link) => location.assign(link), home);
      after = await see();
    }
    const isAllKept = (now) => [room.made(first), made].every((work) => room.isKept(work, now));
    if (!isAllKept(after))
      await expect.poll(async () => isAllKept(await see()), `work was lost ${story()}`).toBe(true);
    made = room.made(after) ?? made;
    home = after.link;
  }

  if (room.recording) await attempt("PageDown", () => page.keyboard.press("PageDown"));
  for (let round = 0; round < ROUNDS; round++) {
    const kind = pick([...Array(10).fill("press"), ...Array(5).fill("key"), "reload"]);
    if (kind === "reload") {
      await attempt(kind, async () => {
        await page.reload();
        await page.locator("#score, #room .words > :visible").first().waitFor();
      });
    } else if (kind === "key") {
      const key = pick(KEYS);
      for (const _ of pick([[1], [1, 2]])) await attempt(key, () => page.keyboard.press(key));
    } else {
      const { width, height } = page.viewportSize();
      const anywhere = { x: pick([...Array(width).keys()]), y: pick([...Array(height).keys()]) };
      const { middles } = await see();
      // The header leads out of the room, so the monkey prefers what is below it.
      const below = middles.filter(({ y }) => y > 60);
      const spot =
        pick([anywhere, pick(middles), ...[1, 2, 3, 4].map(() => pick(below))]) ?? anywhere;
      const [isHasty, presses] = [pick([true, false]), pick([2, 3])];
      await breathe(page);
      // Hasty presses leave no time to look between them. The others are each meant.
      const burst = async () => {
        for (let count = 0; count < (isHasty ? presses : 1); count++) await press(spot);
        await breathe(page);
      };
      for (let count = 0; count < (isHasty ? 1 : presses); count++) await attempt("", burst, spot);
    }
  }
}

for (const viewport of SIZES) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ ...(viewport.width < 1000 && PHONE), viewport, reducedMotion: "reduce" });

    for (const [number, [name, room]] of Object.entries(ROOMS).entries()) {
      test(`a monkey in ${name} destroys nothing`, async ({ page, hasTouch }) => {
        test.setTimeout(90_000 * LENGTH);
        await page.addInitScript(() => {
          window.print = () => {};
        });
        await room.start(page);
        const pick = picker(SEED * 7919 + number * 104729 + viewport.width * 1299709);
        await walk(page, room, pick, ({ x, y }) =>
          hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y),
        );
        // What the storage holds must really come back, through the page's own buttons.
        const { home, version, shows } = room.first;
        await page.goto("about:blank");
        await page.goto(`./${home}`);
        await page.locator("#score, #room .words > :visible").first().waitFor();
        const entry = (await earlierVersions(page)).filter({ hasText: version }).last();
        await page.locator("dialog p").first().waitFor();
        if (await entry.count()) await entry.getByRole("button").press("Enter");
        await expect
          .poll(async () => (await page.evaluate(look, { controls: CONTROLS })).words)
          .toMatch(shows);
      });
    }
  });
}
