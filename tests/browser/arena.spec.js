import { readFile } from "node:fs/promises";
import { drop, file, written } from "./files.js";
import { layoutFaults, SIZES } from "./layout.js";
import {
  bringBack,
  earlierVersions,
  expect,
  expectScore,
  goTo,
  open,
  PHONE,
  press,
  test,
} from "./support.js";

const code = (page) => page.getByLabel("Its JavaScript");
const results = (page) => page.locator(".results");
const card = (page) => page.locator(".arena #card");
const ownBox = (page) => page.getByRole("checkbox", { name: "Your agent" });
const agent = (body) => `function createAgent() { ${body} }`;

async function enterAlone(page, games, source) {
  await page.goto("./#arena");
  if (source) {
    await code(page).fill(source);
    await expect(page.getByRole("checkbox", { name: "Your agent" })).toBeChecked();
  }
  for (const agent of ["Logic", "Probabilistic"])
    await page.getByRole("checkbox", { name: agent }).uncheck();
  await page.getByRole("checkbox", { name: "Your agent" }).check();
  await page.getByRole("spinbutton", { name: "Games" }).fill(String(games));
}

test("the template plays beside a built-in agent, and its worst game opens", async ({ page }) => {
  await enterAlone(page, 50);
  await page.getByRole("checkbox", { name: "Logic" }).check();
  await press(page, "Start");
  await expect(page.locator(".standings tbody tr").last()).toContainText(
    /Your agent.* ± .* ± .*%0\.0%/,
    { timeout: 30_000 },
  );
  await expect(results(page)).toContainText("Logic minus Your agent");
  await expect(results(page)).not.toContainText("too few games");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save CSV")]);
  expect((await readFile(await download.path(), "utf8")).trim().split("\n")).toHaveLength(101);
  const worst = page.locator(".worst a").last();
  const score = (await worst.textContent()).split(", ").at(-1);
  await worst.click();
  await expectScore(page, 0);
  await page.locator("#speed").selectOption("Fastest");
  await press(page, "Run");
  await expectScore(page, score);
  await page.goBack();
  await expect(page.locator(".standings")).toBeVisible();
});

for (const [kind, body, cause] of [
  ["crashes", "return () => nothing.here;", "crashed on line 1 (ReferenceError"],
  ["does not parse", "return (;", "crashed on line 1"],
  ["leaves a bracket open", "return () => {", "it ends too soon"],
  ["returns no function", "", "got no function back from createAgent"],
  ["hangs", "return () => { for (;;); };", "gave no answer in 2 seconds"],
  ["floods", "return () => { for (;;) postMessage('x'); };", "flooded the page"],
  [
    "answers nonsense",
    "return () => '<b>jump</b>';",
    'answered "<b>jump</b>", which is not an action',
  ],
]) {
  test(`an agent that ${kind} forfeits, and the run goes on`, async ({ page }) => {
    await enterAlone(page, 2, agent(body));
    await press(page, "Start");
    await expect(results(page)).toContainText("2 forfeited", { timeout: 30_000 });
    await expect(results(page)).toContainText("too few games");
    await expect(page.locator(".worst")).toContainText(cause);
    await expect
      .poll(() => page.workers().filter((worker) => worker.url().startsWith("blob:")).length)
      .toBe(0);
  });
}

test("a hanging agent ends the contest early, and not beside old results", async ({ page }) => {
  await enterAlone(page, 2);
  await press(page, "Start");
  await expect(page.locator(".standings")).toBeVisible();
  await code(page).fill(agent("return () => { for (;;); };"));
  await press(page, "Contest");
  await page.getByRole("spinbutton", { name: "Games" }).fill("1000");
  await press(page, "Start");
  await expect(results(page)).toContainText("so far. In the last, at move 1 it gave no answer");
  await expect(page.locator(".standings")).toBeHidden();
  await expect(results(page).getByRole("alert")).toContainText("Stopped after 3 of 1000 games");
});

test("a worst game keeps its moves, reasons and forfeit over a reload", async ({ page }) => {
  const body =
    "let n = 0; return () => n++ < 2 ? { action: 'left', reason: 'Spin ' + n } : no.such;";
  await enterAlone(page, 1, agent(body));
  await press(page, "Start");
  await page.locator(".worst a").click();
  await expect(page.locator("#card")).toContainText("Spin 1");
  await press(page, "Step");
  await expectScore(page, -1);
  await page.reload();
  await expect(page.locator("#card")).toContainText("Spin 2");
  await press(page, "Step");
  await expect(page.locator("#message")).toContainText(
    /forfeits\. At move \d+ it crashed on line 1/,
  );
});

test("a contest runs on while its agent is stepped through, and Stop keeps its games", async ({
  page,
}) => {
  await enterAlone(page, 100000);
  await press(page, "Start");
  await press(page, "Step through its game");
  await expectScore(page, 0);
  await goTo(page, "Arena");
  const played = () => page.locator("progress").evaluate(({ value }) => value);
  await expect.poll(played).toBeGreaterThan(await played());
  await press(page, "Stop");
  const stopped = results(page).getByRole("alert");
  await expect(stopped).toHaveText(/^Stopped after \d+ of 100000 games\.$/);
  await expect(results(page)).toContainText(
    `${(await stopped.textContent()).split(" ")[2]} games each`,
  );
});

test("an agent is kept, and its game can be stepped through", async ({ page }) => {
  await page.goto("./#arena");
  await code(page).fill(agent("return () => ({ action: 'forward', reason: '<i>onwards</i>' });"));
  await open(page, "#preset=book");
  await goTo(page, "Arena");
  await page.locator("[type=file][multiple]").setInputFiles(file("own.cave", "W G .\n> . P"));
  await expect(page.locator(".chosen")).toContainText("1 of 1 files");
  await press(page, "Step through its game");
  await expect(page.locator("#card")).toContainText("<i>onwards</i>");
  await press(page, "Step");
  await expectScore(page, -1);
  await press(page, "Step");
  await expectScore(page, -1002);
});

test("code that another tab or a drop replaces can be brought back", async ({
  page,
  context,
}, info) => {
  await page.goto("./#arena");
  await code(page).fill("// first");
  const other = await context.newPage();
  await other.goto("./#arena");
  await code(other).fill("// second");
  await expect(code(page)).toHaveText("// second");
  await page.bringToFront();
  await drop(code(page), written(info.outputPath(), { "agent.js": "// third" }));
  await expect(code(other)).toHaveText("// third");
  await page.reload();
  await expect((await earlierVersions(page)).locator("pre")).toContainText([
    "+ // second",
    "+ // first",
  ]);
  await page.keyboard.press("Escape");
  await bringBack(page, "first");
  await expect(code(page)).toHaveText("// first");
});

test("a duel names its opponent, and its agents as the menu does", async ({ page }) => {
  await page.goto("./#arena=duel");
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("Weak");
  await page.getByRole("spinbutton", { name: "Games" }).fill("2");
  await press(page, "Start");
  await expect(results(page)).toContainText("2 games each against Weak", { timeout: 40_000 });
  await expect(page.locator(".standings")).toContainText("Perfect");
  await expect(results(page)).not.toContainText("expectiminimax");
});

test("a file that is broken, or that an agent declines, is named and left out", async ({
  page,
}) => {
  await page.goto("./#arena");
  await page.getByRole("checkbox", { name: "Optimal" }).check();
  const tall = `W G . .\n${". . . .\n".repeat(5)}> . . .`;
  await page
    .locator("[type=file][multiple]")
    .setInputFiles([file("good.txt", "-W\n-G"), file("bad.txt", "WX\n-G"), file("tall.txt", tall)]);
  await expect(page.locator(".chosen")).toContainText("bad.txt is left out. Line 1");
  await press(page, "Start");
  await expect(results(page)).toContainText(
    /tall.txt is left out for every agent while Optimal is ticked: only caves/,
  );
  await expect(page.locator(".worst").first()).toContainText("Cave good.txt");
});

test("ten files, or their folder, can be dropped or chosen", async ({ page }, info) => {
  const folder = info.outputPath("caves");
  const names = Array.from({ length: 10 }, (_, number) => [`${number}.txt`, "-W\n-G"]);
  const paths = written(folder, Object.fromEntries([...names, [".DS_Store", "?"]]));
  await page.goto("./#arena");
  for (const give of [
    () => drop(card(page), paths),
    () => drop(card(page), [folder]),
    () => page.locator("[webkitdirectory]").setInputFiles(folder),
  ]) {
    await give();
    await expect(page.locator(".chosen")).toContainText("10 of 10 files");
    await press(page, "Deal instead");
  }
});

test("a folder of another game's caves is played, and its files are told apart", async ({
  page,
}, info) => {
  for (const part of ["ann", "bob"]) written(info.outputPath("caves", part), { "a.txt": "-W\n-G" });
  for (const give of [
    () => drop(card(page), [info.outputPath("caves")]),
    () => page.locator("[webkitdirectory]").setInputFiles(info.outputPath("caves")),
  ]) {
    await page.goto("./#arena=wumplus");
    await press(page, "Contest");
    await expect(page.getByRole("combobox", { name: "Game" })).toHaveValue("wumplus");
    await give();
    await expect(page.locator("#toast")).toContainText("turned to Classic");
    await expect(page.locator(".chosen")).toContainText("2 of 2 files");
    await press(page, "Start");
    await expect(page.locator(".worst").first()).toContainText(/ann\/a\.txt.*bob\/a\.txt/s);
  }
});

test("pasted code is entered, in the box or outside it, and from a duel", async ({ page }) => {
  const paste = (target, text) =>
    target.evaluate((element, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const options = { clipboardData, bubbles: true, composed: true, cancelable: true };
      element.dispatchEvent(new ClipboardEvent("paste", options));
    }, text);
  await page.goto("./#arena=duel");
  await page.locator(".arena").waitFor();
  await paste(card(page), agent("/* outside */"));
  await expect(code(page)).toContainText("outside");
  await expect(ownBox(page)).toBeChecked();
  await ownBox(page).uncheck();
  await code(page).press("ControlOrMeta+a");
  await paste(code(page), agent("/* inside */"));
  await expect(code(page)).toContainText("inside");
  await expect(ownBox(page)).toBeChecked();
});

test("Ctrl+Z undoes only what was done, in any layout", async ({ page }) => {
  await page.goto("./#arena");
  await code(page).fill("// mine");
  await page.reload();
  await code(page).press("ControlOrMeta+z");
  await page.keyboard.press("End");
  await page.keyboard.type("!");
  await expect(code(page)).toHaveText("// mine!");
  for (const [key, place, text] of [
    ["я", "KeyZ", "// mine"],
    ["я", "KeyZ", "// mine"],
    ["н", "KeyY", "// mine!"],
  ]) {
    await code(page).dispatchEvent("keydown", { key, code: place, ctrlKey: true });
    await expect(code(page)).toHaveText(text);
  }
});

test("Tab indents the code, and never traps the keyboard", async ({ page }) => {
  const stored = () => page.evaluate(() => localStorage["wumpus.v1.agent"]);
  await page.goto("./#arena");
  await code(page).fill("x");
  await code(page).click();
  for (const key of ["Tab", "Tab", "Shift+Tab"]) await page.keyboard.press(key);
  expect(await stored()).toBe("  x");
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  await expect(code(page)).not.toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(code(page)).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(code(page)).not.toBeFocused();
  expect(await stored()).toBe("  x");
});

test("each topic fits every screen", async ({ page }) => {
  await enterAlone(page, 2, agent("return () => no.such;"));
  await page.getByText("The caves", { exact: true }).click();
  await press(page, "Start");
  await expect(page.locator(".standings")).toBeInViewport();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const topics = size.width < 1000 ? ["Your agent"] : [];
    for (const topic of [...topics, "Contest", "Results"]) {
      await press(page, topic);
      expect(await page.evaluate(layoutFaults), `${topic}, ${size.width} wide`).toEqual([]);
    }
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("errors, results and the line of a crash come into sight", async ({ page }) => {
    const games = page.getByRole("spinbutton", { name: "Games" });
    await page.goto("./#arena");
    await games.fill("0");
    await press(page, "Your agent");
    // Smaller type would make iOS zoom in.
    await expect(code(page)).toHaveCSS("font-size", "16px");
    await code(page).fill(
      `${"//\n".repeat(45)}${agent("return () => no.such;")}${"\n//".repeat(45)}`,
    );
    await press(page, "Start");
    await expect(page.getByText("Games must be a whole number")).toBeInViewport({ ratio: 1 });
    await games.fill("2");
    await press(page, "Start");
    await expect(page.locator(".standings")).toBeInViewport({ ratio: 1 });
    await press(page, "Your agent");
    await expect(page.locator("#crash")).toBeInViewport({ ratio: 0.9 });
    await expect(page.locator(".cm-line.crashed")).toBeInViewport();
  });
});

test("a belief that did not follow is counted, and opens with a cave that says otherwise", async ({
  page,
}) => {
  await enterAlone(
    page,
    2,
    agent('return () => ({ action: "climb", safe: [{ x: 1, y: 1 }, [3, 3]] });'),
  );
  await press(page, "Start");
  await expect(results(page)).toContainText("A belief did not follow in 2 games", {
    timeout: 30_000,
  });
  await results(page)
    .getByRole("link", { name: "at move 1 you called [3,3] safe" })
    .first()
    .click();
  await expect(page.locator("#card")).toContainText("At move 1 you called [3,3] safe");
  await expect(page.locator("#why canvas")).toHaveCount(2);
});
