import assert from "node:assert/strict";
import { test } from "node:test";
import { Earlier } from "../../www/core/earlier.js";
import { KeptText } from "../../www/core/kept-text.js";
import { BrowserStorage } from "../../www/core/storage.js";
import { Draft } from "../../www/editor/draft.js";
import { difference } from "../../www/views/dialogs/difference.js";
import { browserStorage } from "./support.js";

function appOn([area, events], toasts = []) {
  const storage = new BrowserStorage(area, events);
  const earlier = new Earlier(storage, (text, bringBack) => toasts.push({ text, bringBack }));
  return { storage, earlier, toasts };
}

function textIn(app) {
  const bringBack = (text) => kept.replace(text);
  const options = { key: "agent", what: "It", template: "template", bringBack, onHeard() {} };
  const kept = Object.assign(new KeptText(app, options), { app });
  return kept;
}

const codeTab = (browser) => textIn(appOn(browser.tab()));
const draftTab = (browser) => new Draft(appOn(browser.tab()), "classic", () => {});
const earlier = (kept) => kept.app.earlier.versions(kept).map(({ text }) => text);

test("a tab takes over another's text, and its own work outlives a reload", () => {
  const browser = browserStorage();
  const one = codeTab(browser);
  one.edit("first");
  const two = codeTab(browser);
  for (const text of ["s", "se", "second"]) two.edit(text);
  assert.equal(one.text, "second");
  assert.deepEqual(earlier(codeTab(browser)), ["first"]);
  one.edit("third");
  assert.deepEqual(earlier(codeTab(browser)), ["second", "first"]);
});

test("a change that a tab has not heard of is put aside before it writes", () => {
  const browser = browserStorage();
  const tab = codeTab(browser);
  browser.items["wumpus.v1.agent"] = "unheard";
  tab.edit("mine");
  assert.deepEqual([codeTab(browser).text, earlier(tab)], ["mine", ["unheard"]]);
});

test("replacing keeps work, but neither typing nor a template", () => {
  const tab = codeTab(browserStorage());
  tab.replace("loaded");
  tab.edit("edited");
  tab.replace("blank", true);
  tab.replace("loaded");
  assert.deepEqual([earlier(tab), tab.app.toasts.length], [["edited"], 1]);
  tab.app.toasts[0].bringBack();
  assert.deepEqual([tab.text, earlier(tab)], ["edited", ["loaded", "edited"]]);
});

test("a large deletion is kept once, whether it is made at a stroke or key by key", () => {
  const code = "const answer = 42; // It took a while.";
  for (const lengths of [[1], Array.from(code, (_, deleted) => code.length - deleted - 1)]) {
    const tab = codeTab(browserStorage());
    tab.edit(code);
    tab.edit(code.slice(0, -3));
    tab.edit(code);
    assert.deepEqual(earlier(tab), []);
    for (const length of lengths) tab.edit(code.slice(0, length));
    assert.deepEqual(earlier(tab), [code]);
  }
});

test("a text that is put in at one stroke is kept when it is typed over, however long either is", () => {
  const tab = codeTab(browserStorage());
  const texts = [
    "A long first program, with many words.",
    "Short and second",
    "The third is longer again.",
  ];
  for (const text of [...texts, "x"]) tab.edit(text);
  assert.deepEqual(earlier(tab), texts.toReversed());
});

test("earlier versions are bounded in number and size, and the newest three always stay", () => {
  const tab = codeTab(browserStorage());
  for (let number = 0; number <= 1030; number++) tab.replace(`${number}`);
  assert.deepEqual([earlier(tab).length, earlier(tab)[0]], [1000, "1029"]);
  const huge = "x".repeat(400_000);
  tab.replace(huge);
  for (const text of ["a", "b", "c"]) tab.replace(text);
  assert.deepEqual(earlier(tab).slice(0, 4), ["b", "a", huge, "1030"]);
  tab.replace("d");
  assert.deepEqual(earlier(tab).slice(0, 4), ["c", "b", "a", "1030"]);
});

test("what was undone is kept, and Undo outlasts the tab", () => {
  const app = appOn(browserStorage({ "wumpus.v1.editor.classic": "a" }).tab());
  const draft = new Draft(app, "classic", () => {});
  for (const text of ["ab", "abc", "abcd"]) draft.change(text);
  draft.undo();
  const reloaded = new Draft(app, "classic", () => {});
  reloaded.undo();
  assert.equal(reloaded.text, "ab");
  assert.deepEqual(
    app.earlier.versions(draft.kept).map(({ text }) => text),
    ["abc", "abcd"],
  );
});

test("a text that the browser refuses lasts in the tab, with what it replaced", () => {
  const full = () => ({ getItem: () => "old", setItem: () => assert.fail("full") });
  const tab = textIn(appOn([full, new EventTarget()]));
  tab.replace("new");
  tab.edit("newer");
  assert.deepEqual([tab.text, tab.isStored, earlier(tab)], ["newer", false, ["old"]]);
  assert.match(tab.app.toasts[0].text, /only until this page is left/);
});

test("version 1's draft opens, and a stroke or another tab's changes are undone whole", () => {
  const browser = browserStorage({ "wumpus.v1.editor.classic": "a" });
  const [one, two] = [draftTab(browser), draftTab(browser)];
  for (const text of ["b", "c"]) one.change(text, "stroke");
  for (const text of ["d", "e"]) two.change(text);
  assert.equal(one.text, "e");
  one.undo();
  assert.deepEqual([one.text, two.text], ["c", "c"]);
  one.undo();
  assert.deepEqual([one.text, one.shown.canUndo], ["a", false]);
  one.redo();
  assert.equal(draftTab(browser).text, "c");
});

test("a draft that is erased square by square is kept as it was before each run of erasing", () => {
  const app = appOn(browserStorage().tab());
  const draft = new Draft(app, "classic", () => {});
  draft.replace(". . .", true);
  const painted = ["P . .", "P W .", "P . W", "P G W", "P G .", "P . .", ". . .", "G . .", ". . ."];
  for (const [stroke, text] of painted.entries()) draft.change(text, stroke);
  const versions = app.earlier.versions(draft.kept).map(({ text }) => text);
  assert.deepEqual(versions, ["G . .", "P G W"]);
});

test("a difference has only the lines that differ, however late in the text they come", () => {
  const shown = (from, to) => difference(from, to).map(({ sign, line }) => sign + line);
  const start = "// The same first lines.\n".repeat(5000);
  assert.deepEqual(shown(`${start}a\nb\nc`, `${start}A\nb\nc\nd`), ["+A", "−a", "+d"]);
  assert.deepEqual(shown("", "a"), ["+a"]);
  assert.equal(shown("a\n".repeat(2000), "b\n".repeat(2000)).length, 4000);
});

test("a difference is as short as trying every way finds, for all short texts", () => {
  const fewest = (a, b) => {
    if (!a || !b) return a.length + b.length;
    if (a[0] === b[0]) return fewest(a.slice(1), b.slice(1));
    return 1 + Math.min(fewest(a.slice(1), b), fewest(a, b.slice(1)));
  };
  const words = Array.from({ length: 81 }, (_, number) => number.toString(3));
  for (const [a, b] of words.flatMap((a) => words.map((b) => [a, b]))) {
    const changes = difference([...a].join("\n"), [...b].join("\n"));
    const of = (sign) => changes.filter((it) => it.sign === sign).map(({ line }) => line);
    assert.equal(changes.length, fewest(a, b));
    assert.deepEqual([...a, ...of("+")].sort(), [...b, ...of("−")].sort());
  }
});
