import { readFile } from "node:fs/promises";
import { expect, expectScore, open, press, test } from "./support.js";

const code = (page) => page.getByLabel("Its JavaScript");

async function enterAlone(page, games, source) {
  await page.goto("./#arena");
  if (source) await code(page).fill(source);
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
    /your agent.* ± .* ± .*%0\.0%/,
    { timeout: 30_000 },
  );
  await expect(page.locator(".results")).toContainText("logic minus your agent");
  await expect(page.locator(".results")).not.toContainText("too few games");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save CSV")]);
  expect((await readFile(await download.path(), "utf8")).trim().split("\n")).toHaveLength(101);
  const worst = page.locator(".worst a").last();
  const score = (await worst.textContent()).split(", ").at(-1);
  await worst.click();
  await expectScore(page, score);
  await page.goBack();
  await expect(page.locator(".standings")).toBeVisible();
});

for (const [kind, body, deed] of [
  ["crashes", "return () => nothing.here;", "crashed on line 1 (ReferenceError"],
  ["does not parse", "return (;", "crashed on line 1"],
  ["hangs", "return () => { for (;;); };", "gave no answer in 2 seconds"],
  ["floods", "return () => { for (;;) postMessage('x'); };", "flooded the page"],
  [
    "answers nonsense",
    "return () => '<b>jump</b>';",
    'answered "<b>jump</b>", which is not an action',
  ],
]) {
  test(`an agent that ${kind} forfeits, and the run goes on`, async ({ page }) => {
    await enterAlone(page, 2, `function createAgent() { ${body} }`);
    await press(page, "Start");
    await expect(page.locator(".results")).toContainText("2 forfeited", { timeout: 30_000 });
    await expect(page.locator(".results")).toContainText("too few games");
    await expect(page.locator(".worst")).toContainText(deed);
    await expect
      .poll(() => page.workers().filter((worker) => worker.url().startsWith("blob:")).length)
      .toBe(0);
  });
}

test("a run can be cancelled", async ({ page }) => {
  await enterAlone(page, 100000);
  await press(page, "Start");
  await press(page, "Cancel");
  await expect(page.locator("#room [role=alert]")).toHaveText("Cancelled.");
});

test("an agent is kept, and its game can be stepped through", async ({ page }) => {
  await page.goto("./#arena");
  await code(page).fill(
    "function createAgent() { return () => ({ action: 'forward', reason: '<i>onwards</i>' }); }",
  );
  await open(page, "#preset=book");
  await page.reload();
  await press(page, "Arena");
  await press(page, "Step through its game");
  await expect(page.locator("#advice")).toContainText("<i>onwards</i>");
  await press(page, "Step");
  await press(page, "Step");
  await expectScore(page, -1002);
});

test("course files open by drop and by paste, and fill the arena", async ({ page }) => {
  await open(page);
  const send = (type, text) =>
    page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        if (type === "drop") data.items.add(new File([text], "a.txt"));
        else data.setData("text", text);
        dispatchEvent(
          type === "drop"
            ? new DragEvent(type, { dataTransfer: data })
            : new ClipboardEvent(type, { clipboardData: data }),
        );
      },
      [type, text],
    );
  await send("drop", "5 3\r\n1 1\r\n2 2\r\n1\r\n7 7");
  await expect(page.locator("#briefing")).toContainText("5×3");
  await expect(page.locator("#toast")).toContainText("off the board");
  await send("paste", "size 6\nwumpus 2 2\ngold 3 3");
  await expect(page.locator("#briefing")).toContainText("6×6");

  await press(page, "Arena");
  await page.getByText("The caves", { exact: true }).click();
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page
    .locator("[type=file][multiple]")
    .setInputFiles([file("good.txt", "-W\n-G"), file("bad.txt", "WW\n-G")]);
  await expect(page.locator("#room")).toContainText("bad.txt is left out. Line 1");
  await press(page, "Start");
  await expect(page.locator(".worst").first()).toContainText("Cave good.txt");
});
