import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Game } from "wumpus-world";
import { choosePicture, expect, expectScore, open, press, test } from "./support.js";

const golden = (name) =>
  JSON.parse(readFileSync(new URL(`../golden/${name}.json`, import.meta.url), "utf8"));
const samples = golden("samples");

test("the golden deals, dailies and files give the same caves in WebAssembly", () => {
  const files = ["links", "files", "rearranged", "puzzles", "supmuw"].map(golden);
  for (const [source, packed] of files.flatMap(Object.entries))
    expect(Game.open(source).link(), source).toBe(Game.open(packed).link());
});

test("the golden seeds and links give the same games in WebAssembly", async ({ page }) => {
  await open(page);
  const results = await page.evaluate(async (samples) => {
    const { Game } = await import("./api.js");
    return samples.map(({ source, moves, link, cave }) => {
      const typed = Game.open(source);
      for (const move of moves.split(" ")) typed.step(move);
      const stored = Game.open(cave).caveFile();
      return [typed, Game.open(link)].map((game) => [
        game.caveFile() === stored,
        game.observe().score,
        game.observe().outcome,
      ]);
    });
  }, samples);
  expect(results).toEqual(
    samples.map(({ score, outcome }) => Array(2).fill([true, score, outcome])),
  );
});

test("the step/observe API works in Node", () => {
  const game = Game.open("book");
  expect(game.step("forward")).toMatchObject({
    percepts: ["breeze"],
    score: -1,
    square: { x: 2, y: 1 },
  });
  expect(() => game.step("jump")).toThrow('unknown action "jump"');
  expect(game.suggest("logic").action).toBe("L");
});

test("the API refuses what is no string, and says what kind each error is", () => {
  const game = Game.open("book");
  for (const misuse of [
    () => game.step(game.suggest("logic")),
    () => game.step(0),
    () => game.suggest(),
    () => Game.open(42),
  ])
    expect(misuse).toThrow(TypeError);
  expect(game.step("F").score).toBe(-1);
  expect(() => Game.open("G .\n> X")).toThrow(
    expect.objectContaining({ kind: "syntax", place: { line: 2, column: 3 } }),
  );
  expect(Game.open("3 2 1 1 2 0 1 5 0").warnings()).toHaveLength(1);
});

test("Share copies the game so far, or the cave alone", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async (opens) => {
    await expect(page.locator("dialog [role=status]")).toContainText(
      `Copied. The link opens ${opens}`,
    );
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await open(page, "#preset=book&actions=FLLFRF&at=5&agent=random");
  await press(page, "Share");
  const game = await copied("this very position");
  await press(page, "The cave alone");
  const cave = await copied("this cave");

  const friend = await context.newPage();
  await friend.goto(game);
  await expectScore(friend, -5);
  await expect(friend.locator("#move-number")).toHaveText("5 of 6");
  await expect(friend.getByLabel("Agent", { exact: true })).toHaveValue("random");
  await friend.goto(cave);
  await expectScore(friend, 0);
  await expect(friend.locator("#move-number")).toHaveText("move 0");
});

test("reload and the browser's Back lose nothing, and moves add no history", async ({ page }) => {
  await open(page, "#preset=book");
  const entries = await page.evaluate(() => history.length);
  await page.keyboard.type("fllf");
  await expectScore(page, -4);
  await page.reload();
  await expectScore(page, -4);
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await page.keyboard.type("rf");
  await expectScore(page, -6);
  await press(page, "New cave");
  await choosePicture(page, "Easy");
  await expectScore(page, 0);
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.keyboard.type("lll");
  await expectScore(page, -3);
  await page.goBack();
  await expectScore(page, -6);
  await page.goForward();
  await expectScore(page, -3);
  await expect.poll(() => Game.open(page.url()).observe().score).toBe(-3);
});

test("the browser's Back only closes a dialog that is open", async ({ page }) => {
  await open(page, "#preset=book&actions=F");
  await press(page, "New cave");
  await choosePicture(page, "Easy");
  await expectScore(page, 0);
  await press(page, "Share");
  await page.locator("dialog").waitFor();
  await page.evaluate(() => history.back());
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.keyboard.type("ll");
  await expect.poll(() => Game.open(page.url()).observe().score).toBe(-2);
  await page.goBack();
  await expectScore(page, -1);
});

test("an address with a doubled slash plays without errors", async ({ page, baseURL }) => {
  await page.route(`${baseURL}/**`, (route) =>
    route.continue({
      url: route
        .request()
        .url()
        .replace(/(\d)\/\//, "$1/"),
    }),
  );
  await page.goto(`${baseURL}/#preset=book`);
  await expectScore(page, 0);
  await page.keyboard.press("f");
  await expect.poll(() => Game.open(page.url()).observe().score).toBe(-1);
});

test("a reload keeps the game even if the history entry has fallen behind", async ({ page }) => {
  await open(page, "#preset=book");
  await page.keyboard.type("fllf");
  await expectScore(page, -4);
  await page.evaluate(() => {
    history.replaceState(null, "", "#preset=book");
    history.replaceState = () => {};
  });
  await page.reload();
  await expectScore(page, -4);
});

test("a broken link says so, and offers a new cave", async ({ page }) => {
  await page.goto(`./${samples[0].link.slice(0, -3)}`);
  await expect(page.locator("#trouble")).toContainText("cut short or altered");
  await press(page, "Deal another cave");
  await expectScore(page, 0);
  await page.goto("./#size=<i>big</i>");
  await expect(page.locator("#trouble")).toContainText('"<i>big</i>" is not a size');
  await page.goBack();
  await expect(page.locator("#score")).toBeVisible();
});

test("the manual's JavaScript example runs", () => {
  const [, example] = readFileSync("docs/reference/api.md", "utf8").match(/```js\n([^`]+)```/);
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", example], {
    encoding: "utf8",
    env: {},
  });
  expect(printed).toMatch(/^9\d\d #w1=/);
});

test("the API deals from settings, and asks the knowledge base and the solver", () => {
  const dealt = Game.deal({ size: 3, seed: 42, fair: true });
  expect(dealt.link()).toBe(Game.open("#size=3&seed=42&fair=yes").link());
  const { value, actions } = dealt.solve();
  expect(value).toBe(Math.max(...actions.map((action) => action.value)));
  expect(Game.deal({ fair: undefined, seed: null }).link()).toBe(Game.deal().link());
  expect(Game.deal().briefing().width).toBe(4);
  const game = Game.open("book-odds");
  expect(game.ask("P22")).toMatchObject({ verdict: "unknown", probability: expect.closeTo(0.86) });
  expect(game.odds(1, 3).pit).toBeCloseTo(0.31);
  expect(game.conclusions(2, 1)).toMatchObject({ pit: "no", safe: true, visited: true });
  expect(() => game.odds(1.5, 9)).toThrow("1.5");
  expect(() => Game.deal({ colour: "red" })).toThrow("colour");
});
