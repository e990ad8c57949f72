import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Earlier } from "../../www/core/earlier.js";
import { readLook, writeLook } from "../../www/core/look.js";
import { BrowserStorage } from "../../www/core/storage.js";
import { Store } from "../../www/core/store.js";
import { Dailies } from "../../www/game/dailies.js";
import { keepPencil } from "../../www/game/pencil.js";
import { browserStorage, tableWith } from "./support.js";

function pencilTab(browser, caveLink) {
  const store = new Store({ notes: [] });
  const storage = new BrowserStorage(...browser.tab());
  const pencil = keepPencil({ store, storage, earlier: new Earlier(storage, assert.fail) });
  store.update({ about: { caveLink } });
  return { ...pencil, marks: () => store.state.notes.map(({ square, text }) => square.x + text) };
}

test("two tabs write pencil marks on one sheet, and each sees the other's", () => {
  const browser = browserStorage();
  const [one, two, elsewhere] = ["#a", "#a", "#b"].map((cave) => pencilTab(browser, cave));
  one.note({ x: 1, y: 1 });
  elsewhere.note({ x: 3, y: 1 });
  two.note({ x: 2, y: 1 });
  assert.deepEqual(
    [one.marks(), two.marks()],
    [
      ["1P?", "2P?"],
      ["1P?", "2P?"],
    ],
  );
  assert.deepEqual(pencilTab(browser, "#b").marks(), ["3P?"]);
});

test("version 1's pencil marks open, beside a damaged sheet", () => {
  const stored = '[7,["#a",[{"square":{"x":2,"y":3},"text":"W?"}]]]';
  assert.deepEqual(pencilTab(browserStorage({ "wumpus.v1.pencil": stored }), "#a").marks(), [
    "2W?",
  ]);
  assert.deepEqual(pencilTab(browserStorage({ "wumpus.v1.pencil": "{" }), "#a").marks(), []);
});

test("pencil marks outlast a hundred other caves, and those that are rubbed out stay away", () => {
  const old = '[["#old",[{"square":{"x":1,"y":1},"text":"OK"}]]]';
  const browser = browserStorage({ "wumpus.v1.pencil": old });
  pencilTab(browser, "#old").note({ x: 1, y: 1 });
  for (let cave = 0; cave <= 100; cave++) pencilTab(browser, `#${cave}`).note({ x: 2, y: 1 });
  pencilTab(browser, "#1").note({ x: 2, y: 1 });
  const marks = ["#old", "#0", "#1", "#10"].map((cave) => pencilTab(browser, cave).marks());
  assert.deepEqual(marks, [[], ["2P?"], ["2W?"], ["2P?"]]);
  assert.equal(JSON.parse(browser.items["wumpus.v1.pencil.earlier"]).length, 102);
});

test("the golden sample of pencil marks opens", () => {
  const golden = readFileSync(new URL("../golden/pencil-storage.json", import.meta.url), "utf8");
  assert.deepEqual(pencilTab(browserStorage(JSON.parse(golden)), "#a").marks(), ["2W?"]);
});

test("what blocked storage refuses lasts as long as the tab", () => {
  const storage = new BrowserStorage(() => assert.fail("blocked"), new EventTarget());
  assert.equal(storage.get("theme"), undefined);
  assert.equal(storage.set("theme", "light"), false);
  assert.equal(storage.get("theme"), "light");
});

test("a page that Back restores catches up with the other tabs", () => {
  const browser = browserStorage();
  const [[area, events], heard] = [browser.tab(), []];
  new BrowserStorage(area, events).watch("agent", (code) => heard.push(code));
  browser.items["wumpus.v1.agent"] = "newer";
  events.dispatchEvent(Object.assign(new Event("pageshow"), { persisted: true }));
  assert.deepEqual(heard, ["newer"]);
});

const DATE = "2026-12-25";

async function dailyTab(browser, link = `#daily=${DATE}`, ownDaily = DATE) {
  const moved = [];
  let dailies;
  const table = await tableWith("#preset=book", (store) => {
    dailies = new Dailies(store, new BrowserStorage(...browser.tab()), (date) => moved.push(date));
  });
  await table.open(link, { ownDaily });
  return { ...table, moved, day: () => dailies.day(DATE) };
}

test("the day's game is kept, other tabs hear of it, and a friend's does not replace it", async () => {
  const browser = browserStorage();
  const [own, other] = [await dailyTab(browser), await dailyTab(browser)];
  await own.playback.play("L");
  const friend = await dailyTab(browser, `#daily=${DATE}&actions=RR`, "");
  await friend.playback.play("R");
  assert.equal(own.day().link, own.now().position);
  assert.deepEqual([own.moved, other.moved[0]], [[], DATE]);
});

test("help counts if a new move follows it, in whichever tab", async () => {
  const browser = browserStorage();
  const { playback, actions, store } = await dailyTab(browser);
  await playback.play("C");
  await playback.seek(0);
  await actions.turnToKnowledge();
  await playback.step();
  assert.deepEqual(store.state.helps, [], "looking back at a finished game spoils nothing");
  const second = await dailyTab(browser, `#daily=${DATE}&actions=C&at=0`);
  await second.playback.step();
  await second.playback.back();
  await second.playback.play("L");
  assert.deepEqual(second.store.state.helps.toSorted(), ["knowledge", "reveal", "undo"]);
  await second.actions.watch();
  assert.ok(second.store.state.helps.includes("agent"));
});

test("watching the agent in the day's cave leaves a finished result as it was", async () => {
  const browser = browserStorage();
  const own = await dailyTab(browser);
  await own.playback.play("C");
  const watcher = await dailyTab(browser, `#daily=${DATE}&agent=logic`, "");
  await watcher.playback.step();
  assert.ok(watcher.store.state.helps.includes("agent"));
  assert.deepEqual(own.day().helps, []);
});

test("version 1 of the kept dailies opens", async () => {
  const stored = `[{"date":"${DATE}","link":"#w1=x","seen":["hint"],"helps":["hint"]}]`;
  const { store, day } = await dailyTab(browserStorage({ "wumpus.v1.dailies": stored }));
  assert.deepEqual([day().link, store.state.helps], ["#w1=x", ["hint"]]);
});

test("a link carries the overlays and the question", () => {
  const written = "&show=no-knowledge,odds-pit,reveal&ask=P22+%26+%7EP31";
  const look = { knowledge: false, odds: "pit", reveal: true, formula: "P22 & ~P31" };
  assert.equal(writeLook(look), written);
  assert.deepEqual(readLook(`https://example.org/#preset=book${written}`), look);
  assert.deepEqual(readLook("#show=sparkles"), { formula: "" });
});
