import assert from "node:assert/strict";
import { test } from "node:test";
import { KeptText } from "../../www/core/kept-text.js";
import { Shelf } from "../../www/core/storage.js";
import { Draft } from "../../www/editor/draft.js";
import { browserStorage } from "./support.js";

const codeTab = (storage) =>
  new KeptText(new Shelf(...storage.tab()), "agent", "template", () => {});
const draftTab = (storage) => new Draft(new Shelf(...storage.tab()), "classic", () => {});
const earlier = (kept) => kept.earlier.map(({ text }) => text);

test("a tab takes over another's text, and its own work outlives a reload", () => {
  const storage = browserStorage();
  const one = codeTab(storage);
  one.write("first");
  const two = codeTab(storage);
  for (const text of ["s", "se", "second"]) two.write(text);
  assert.equal(one.text, "second");
  assert.deepEqual(earlier(codeTab(storage)), ["first"]);
  one.write("third");
  assert.deepEqual(earlier(codeTab(storage)), ["second", "first"]);
});

test("a change that a tab has not heard of is put aside before it writes", () => {
  const storage = browserStorage();
  const tab = codeTab(storage);
  storage.items["wumpus.v1.agent"] = "unheard";
  tab.write("mine");
  assert.deepEqual([codeTab(storage).text, earlier(tab)], ["mine", ["unheard"]]);
});

test("replacing keeps work, but neither typing nor a template", () => {
  const tab = codeTab(browserStorage());
  assert.equal(tab.replace("loaded"), false);
  tab.write("edited");
  assert.equal(tab.replace("blank", true), true);
  assert.equal(tab.replace("loaded"), false);
  assert.deepEqual(earlier(tab), ["edited"]);
});

test("earlier versions are bounded in number and size, and the newest always stays", () => {
  const tab = codeTab(browserStorage());
  for (let number = 0; number <= 30; number++) tab.replace(`${number}`);
  assert.deepEqual([earlier(tab).length, earlier(tab)[0]], [20, "29"]);
  const huge = "x".repeat(400_000);
  tab.replace(huge);
  tab.replace("small");
  assert.deepEqual(earlier(tab), [huge]);
});

test("a text that the browser refuses lasts in the tab, with what it replaced", () => {
  const full = () => ({ getItem: () => "old", setItem: () => assert.fail("full") });
  const tab = new KeptText(new Shelf(full, new EventTarget()), "agent", "", () => {});
  tab.replace("new");
  tab.write("newer");
  assert.deepEqual([tab.text, tab.isStored, earlier(tab)], ["newer", false, ["old"]]);
});

test("version 1's draft opens, and a stroke or another tab's changes are undone whole", () => {
  const storage = browserStorage({ "wumpus.v1.editor.classic": "a" });
  const [one, two] = [draftTab(storage), draftTab(storage)];
  for (const text of ["b", "c"]) one.change(text, "stroke");
  for (const text of ["d", "e"]) two.change(text);
  assert.equal(one.text, "e");
  one.undo();
  assert.deepEqual([one.text, two.text], ["c", "c"]);
  one.undo();
  assert.deepEqual([one.text, one.shown.canUndo], ["a", false]);
  one.redo();
  assert.equal(draftTab(storage).text, "c");
});
