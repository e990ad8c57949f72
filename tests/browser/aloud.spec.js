// Input is used, or refused aloud.

import { file } from "./files.js";
import {
  button,
  caveSettings,
  clickSquare,
  expect,
  more,
  open,
  press,
  strictClipboard,
  test,
} from "./support.js";

const results = (page) => page.locator(".results");
const games = (page) => page.getByRole("spinbutton", { name: "Games" });

async function enterAgent(page, code, link = "#arena") {
  await page.goto(`./${link}`);
  if (code) await page.getByLabel("Its JavaScript").fill(code);
  await page.getByRole("checkbox", { name: "Your agent" }).check();
  await games(page).fill(code ? "1" : "20");
  await press(page, "Start");
}

for (const game of ["classic", "wumplus"]) {
  test(`in ${game}, the template's beliefs are checked, and hold`, async ({ page }) => {
    await enterAgent(page, "", `#arena=${game}`);
    await expect(results(page)).toContainText(/checked \d+ beliefs, and none was unproved/, {
      timeout: 40_000,
    });
  });
}

test("a malformed belief is counted, and the others are still checked", async ({ page }) => {
  const answer = `{ action: "climb", safe: new Set(["1,1", "4,4"]), pit: [null] }`;
  await enterAgent(page, `const createAgent = () => () => (${answer});`);
  for (const words of ["checked 2 beliefs", "1 belief could not be read", "called [4,4] safe"])
    await expect(results(page)).toContainText(words);
});

test("the editor has line numbers and colours, and marks a crash until the code changes", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page);
  expect(fetched.filter((url) => url.includes("arena"))).toEqual([]);
  await enterAgent(page, "function createAgent() {\nreturn () => no.such;\n}");
  await expect(page.locator(".cm-line.crashed")).toHaveText("return () => no.such;");
  await expect(page.locator(".cm-lineNumbers")).toContainText("123");
  const colourOf = (locator) => locator.evaluate((element) => getComputedStyle(element).color);
  expect(await colourOf(page.getByText("function", { exact: true }))).not.toBe(
    await colourOf(page.locator(".cm-content")),
  );
  await page.getByLabel("Its JavaScript").press("?");
  await expect(page.locator(".cm-line.crashed, dialog")).toHaveCount(0);
});

test("the arena's fields either count or are disabled, and a folded one says what is wrong", async ({
  page,
}) => {
  await page.goto("./#arena");
  const fold = page.getByText("The caves", { exact: true });
  await fold.click();
  await page.getByLabel("Width").fill("");
  await fold.click();
  await press(page, "Start");
  await expect(results(page)).toContainText("The width is missing");
  await press(page, "Contest");
  await games(page).fill("0");
  await press(page, "Start");
  await expect(page.locator("form")).toContainText("Games must be a whole number");
  await fold.click();
  await page.getByLabel("Width").fill("7");
  await press(page, "Step through its game");
  await expect(page.locator("#briefing")).toContainText("7×4");
  await page.goBack();
  const bad = Array.from({ length: 14 }, (_, number) => file(`bad${number}.txt`, "?"));
  await page.locator("[type=file][multiple]").setInputFiles([file("good.txt", "W G\n> ."), ...bad]);
  await expect(page.getByLabel("Scoring")).toBeDisabled();
  await expect(page.getByLabel("Prices")).toBeDisabled();
  await page.getByText("And 2 more").click();
  await expect(page.getByText("bad13.txt is left out")).toBeVisible();
});

test("the plot gives each range of scores whole, with its share", async ({ page }) => {
  await page.goto("./#arena");
  await page.locator("[type=file][multiple]").setInputFiles(file("one.txt", "W G\n> ."));
  await expect(page.locator(".chosen")).toContainText("1 of 1");
  await press(page, "Start");
  await expect(page.locator(".bars tbody").first()).toHaveText(/^\s*900 to 999\s*100.0%\s*$/);
});

test("an unreadable file hides the editor's board, and says why", async ({ page }) => {
  await page.goto("./#editor");
  await expect(page.locator(".verdict")).toContainText("Valid");
  await page.locator(".editor [type=file]").setInputFiles(file("bad.cave", "W X\n> G"));
  await expect(page.locator(".verdict")).toContainText("Line 1, column 3");
  await expect(page.locator(".stage")).toBeHidden();
  await expect(page.locator("#toast")).toBeEmpty();
  await page.locator(".editor [type=file]").setInputFiles(file("a.png", "PNG\0\0"));
  await expect(page.locator("#toast")).toContainText("not text");
  await expect(page.getByLabel("Cave file")).toHaveValue("W X\n> G");
});

test("a reload says that it ended a contest", async ({ page }) => {
  await page.goto("./#arena");
  await games(page).fill("100000");
  await press(page, "Start");
  await expect(page.locator("progress")).toBeVisible();
  await page.reload();
  await expect(page.locator("form")).toContainText("The reload ended a contest");
});

test("a toast does not outlive its cave", async ({ page }) => {
  await open(page);
  await caveSettings(page);
  await page.locator("dialog [type=file]").setInputFiles(file("a.txt", "5 3\n1 1\n2 2\n1\n7 7"));
  await expect(page.locator("#toast")).toContainText("off the board");
  await page.goto("./#seed=1");
  await expect(page.locator("#briefing")).toContainText("4×4");
  expect(await page.locator("#toast").textContent()).toBe("");
});

test("a wrong pair in a lesson's link is named, and the rest of the proof stays", async ({
  page,
}) => {
  for (const done of ["1-1-2-5", "x-1-2-5", "2-5-3"]) {
    await page.goto("about:blank");
    await page.goto(`./#learn=by-hand&example=calm&done=${done}`);
    await expect(page.locator(".saying")).toContainText("gives no new clause");
    await expect(page.locator(".pickable li")).toHaveCount(6);
  }
});

test("Print, straight after a name is typed, prints that set", async ({ page }) => {
  await page.addInitScript(() => {
    window.print = () => {
      window.printed = document.querySelector(".key h3").textContent;
    };
  });
  await page.goto("./#learn=sheets&seed=old&students=2");
  await page.locator(".sheet").first().waitFor();
  await page.getByLabel("The set’s name").fill("week 3");
  await press(page, "Print the key");
  await expect.poll(() => page.evaluate(() => window.printed)).toContain("week 3");
});

test("a dialog that could not be fetched says so, and opens at the next try", async ({
  page,
  errors,
}) => {
  await page.route(/dialog-views/, (route) => route.abort());
  await open(page, "#preset=book");
  await more(page, "Help");
  await expect(page.locator("#toast")).toContainText("could not be loaded");
  await page.unrouteAll();
  await more(page, "Help");
  await expect(page.locator(".legend")).toBeVisible();
  errors.splice(0, errors.length, ...errors.filter((error) => !error.includes("ERR_FAILED")));
});

test("after a failed fetch Review takes one press, and Sound says that it is off", async ({
  page,
  errors,
}) => {
  const refused = [];
  await page.route(/study-topics|synthesiser/, (route) => {
    refused.push(route.request().url());
    return route.abort();
  });
  await open(page, "#preset=book&actions=FF");
  await more(page, "Sound");
  await expect(page.locator("#toast")).toContainText("could not be loaded");
  await page.keyboard.type("bn");
  await press(page, "Review");
  await expect(page.locator("#toast")).toContainText("could not be loaded");
  expect(refused.filter((url) => url.includes("synthesiser"))).toHaveLength(1);
  await expect(button(page, "Review")).toBeVisible();
  await page.unrouteAll();
  await press(page, "Review");
  await expect(page.locator("#review")).toContainText("Better:");
  errors.splice(0, errors.length, ...errors.filter((error) => !error.includes("ERR_FAILED")));
});

test("the list of puzzles turns over at midnight", async ({ page }) => {
  await page.clock.install({ time: new Date(2027, 2, 14, 23, 58) });
  await page.goto("./#puzzles");
  await expect(page.getByLabel("An earlier day")).toHaveAttribute("max", "2027-03-14");
  await page.clock.fastForward("03:00");
  await expect(page.getByLabel("An earlier day")).toHaveAttribute("max", "2027-03-15");
});

test("a puzzle has sound", async ({ page }) => {
  await page.addInitScript(() => {
    OscillatorNode.prototype.start = () => {
      window.hasSounded = true;
    };
    OscillatorNode.prototype.stop = () => {};
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./#puzzle=1-1");
  await expect(page.locator("#puzzle-words")).toContainText("Find the gold");
  await more(page, "Sound");
  await clickSquare(page, 2, 2, { side: 3 });
  await page.waitForFunction(() => window.hasSounded);
});

test("a shared link ends in no sign that Markdown drops, and an embed may copy", async ({
  page,
}) => {
  const copied = await strictClipboard(page);
  await page.goto("./#learn=cnf&kb=&ask=Rain_");
  await press(page, "Share");
  expect(await copied()).toMatch(/ask=Rain%5f$/);
  await more(page, "Embed");
  expect(await copied()).toContain('allow="clipboard-write"');
});
