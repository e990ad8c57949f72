// The page under a browser's translation. The translator here writes in capitals.

import { clickSquare, expect, expectScore, more, open, test } from "./support.js";

/** Runs in the page. Like Chrome's, it puts two nested font elements in place of each text node. */
function translate(joinsNeighbours) {
  const pass = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const fonts = new Map();
    for (const text of texts) {
      const parent = text.parentElement;
      if (!parent.translate || parent.closest("font, textarea, svg") || !text.data.trim()) continue;
      // Another language's order of words may draw a whole sentence into its first node.
      const first = joinsNeighbours && fonts.get(parent);
      if (first) {
        first.append(text.data.toUpperCase());
        text.remove();
        continue;
      }
      const [outer, inner] = [0, 1].map(() => document.createElement("font"));
      inner.textContent = text.data.toUpperCase();
      outer.append(inner);
      text.replaceWith(outer);
      fonts.set(parent, inner);
    }
  };
  pass();
  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver(() => setTimeout(pass)).observe(document.body, changes);
}

/** The words on show that the translator has changed. */
const translated = (page) =>
  page
    .locator("font > font")
    .allTextContents()
    .then((all) => all.join(" "));

for (const joinsNeighbours of [false, true]) {
  test(`a game's words keep up, if neighbouring texts ${joinsNeighbours ? "are joined" : "stay apart"}`, async ({
    page,
  }) => {
    await open(page, "#preset=book");
    await page.evaluate(translate, joinsNeighbours);
    const back = await page.locator("#back font").first().elementHandle();
    await expect(page.locator("#message")).toContainText("ALL IS QUIET");
    await page.keyboard.press("f");
    await expect(page.locator("#message")).toHaveText("A COLD BREEZE. A PIT IS ONE SQUARE AWAY.");
    await expectScore(page, -1);
    await page.keyboard.type("kf");
    await expect(page.locator("#message")).toContainText("YOU FELL");
    await page.keyboard.type("bb");
    await expect(page.locator("#message")).toHaveText(
      "ALL IS QUIET. NO PIT AND NO WUMPUS IS BESIDE YOU.",
    );
    await expect(page.locator("#move-number")).toHaveText("0 OF 2");
    expect(
      await back.evaluate((font) => font.isConnected),
      "words that stay are not translated again",
    ).toBe(true);
  });
}

for (const [link, act, words] of [
  [
    "#preset=book-proof&show=knowledge,odds",
    (page) => clickSquare(page, 1, 3, { button: "right" }),
    "THE WUMPUS IS IN [1,3]",
  ],
  ["#puzzle=1-2", (page) => page.keyboard.press("h"), "THE SQUARE IN THE DASHED RING"],
  ["#learn=resolution&example=weather", (page) => page.keyboard.type("nnn"), "4 OF"],
  ["#learn=table", (page) => page.keyboard.type("nnnnnn"), "3 MODELS"],
  ["#learn=dpll", (page) => page.keyboard.type("nnn"), "4 OF"],
  ["#editor", (page) => page.locator(".cave-text").fill(". .\n> ."), "NO GOLD"],
  [
    "#arena",
    (page) =>
      page
        .locator("form [type=number]")
        .first()
        .fill("3")
        .then(() => page.keyboard.press("Enter")),
    "3 GAMES EACH",
  ],
]) {
  test(`${link} keeps up, and its symbols, squares and code are left alone`, async ({ page }) => {
    await page.goto(`./${link}`);
    await page.locator("#score, #room :is(canvas, .symbols, .code)").first().waitFor();
    await page.evaluate(translate, false);
    await act(page);
    await expect(page.locator("main")).toContainText(words);
    expect(await translated(page)).not.toMatch(
      /\[\d,\d\]|[PWBS]\d,\d|[¬∧∨⇒⇔□Α]|\bRAIN\b|CREATEAGENT/,
    );
  });
}

test("Help has each caption of the board as text", async ({ page }) => {
  await open(page, "#preset=book-proof&show=knowledge");
  await more(page, "Help");
  await expect(page.locator(".legend li")).toHaveText([
    "exit",
    "breeze",
    "pit, proved",
    "stench",
    "safe",
    "wumpus, proved",
  ]);
});
