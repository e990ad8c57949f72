import { readFile } from "node:fs/promises";
import { drop, file, written } from "./files.js";
import {
  bringBack,
  earlierVersions,
  expect,
  expectScore,
  goTo,
  open,
  press,
  test,
} from "./support.js";

const code = (page) => page.getByLabel("Its JavaScript");
const results = (page) => page.locator(".results");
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
  await expect(page.locator("#game")).toContainText("Spin 1");
  await press(page, "Step");
  await expectScore(page, -1);
  await page.reload();
  await expect(page.locator("#game")).toContainText("Spin 2");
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
  await expect(page.locator("#game")).toContainText("<i>onwards</i>");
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
  await expect((await earlierVersions(page)).locator("pre")).toHaveText(["// second", "// first"]);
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
  await expect(results(page)).toContainText("tall.txt is left out");
  await expect(page.locator(".worst").first()).toContainText("Cave good.txt");
});

test("ten files, or their folder, can be dropped or chosen", async ({ page }, info) => {
  const folder = info.outputPath("caves");
  const names = Array.from({ length: 10 }, (_, number) => [`${number}.txt`, "-W\n-G"]);
  const paths = written(folder, Object.fromEntries([...names, [".DS_Store", "?"]]));
  await page.goto("./#arena");
  for (const give of [
    () => drop(results(page), paths),
    () => drop(results(page), [folder]),
    () => page.locator("[webkitdirectory]").setInputFiles(folder),
  ]) {
    await give();
    await expect(page.locator(".chosen")).toContainText("10 of 10 files");
    await press(page, "Deal instead");
  }
});

test("on a narrow phone both rooms fit, and no text box makes it zoom", async ({ page }) => {
  const expectFit = async () => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const sizes = await page
      .locator(".cm-content, textarea, select, input:not([type=checkbox], [type=file])")
      .evaluateAll((boxes) =>
        boxes.map((box) => Number.parseFloat(getComputedStyle(box).fontSize)),
      );
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  };
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("./#arena");
  await page.getByText("The caves", { exact: true }).click();
  await page.getByRole("spinbutton", { name: "Games" }).fill("20");
  await press(page, "Start");
  await expect(page.locator(".standings")).toBeVisible();
  await expectFit();
  await page.goto("./#editor=wumplus");
  await expect(page.locator(".verdict")).toContainText("Valid");
  await expectFit();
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
  await expect(page.locator("#game")).toContainText("At move 1 you called [3,3] safe");
  await expect(page.locator("#why canvas")).toHaveCount(2);
});
