import {
  button,
  expect,
  expectMove,
  more,
  open,
  press,
  strictClipboard,
  test,
  watchBoard,
} from "./support.js";

const trueCave = (page) => page.getByRole("img", { name: "The true cave" });

test("Present hides the true cave until it is asked for, and can be shared", async ({ page }) => {
  await open(page, "?view=present#preset=book&agent=logic");
  await expect(button(page, "True cave")).toHaveAttribute("aria-pressed", "false");
  await expect(trueCave(page)).toHaveCount(0);
  await press(page, "True cave");
  await expect(trueCave(page)).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("t");
  await expect(trueCave(page)).toHaveCount(0);
  await press(page, "Share");
  await expect(page.getByLabel("Link")).toHaveValue(/#w1=/);
});

test("the clicker works from the formula box and from the agent menu", async ({ page }) => {
  await open(page, "?view=present#preset=book&agent=random");
  const agent = page.getByLabel("Agent", { exact: true });
  await agent.focus();
  await agent.selectOption("Logic");
  await expect(page.locator("#advice")).toContainText("to explore");
  await page.keyboard.press("PageDown");
  await expectMove(page, "move 1");
  await expect(agent).toHaveValue("logic");
  await page.getByLabel("Formula").fill("P22");
  await page.keyboard.press("PageDown");
  await expectMove(page, "move 2");
  await page.keyboard.press("PageUp");
  await expectMove(page, "1 of 2");
});

test("a clicker that sends arrows or Space does not take a shown game over", async ({ page }) => {
  await open(page, "?view=present#preset=book&actions=FLFFGLLFFRFC&at=0&agent=logic");
  for (const key of ["ArrowRight", "Space", "ArrowRight", "ArrowRight"])
    await page.keyboard.press(key);
  await expectMove(page, "4 of 12");
  await page.keyboard.press("ArrowLeft");
  await expectMove(page, "3 of 12");
});

test("Present's coordinates grow with the screen, and no value is cut off", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open(page, "?view=present#game=duel&seed=4&fair&agent=expectiminimax&show=truth");
  await expect(page.locator("#weighing li")).toHaveCount(6);
  const fontSize = await page
    .locator("#board")
    .evaluate((board) => getComputedStyle(board).fontSize);
  expect(Number.parseFloat(fontSize)).toBeGreaterThanOrEqual(24);
  for (const part of await page.locator("#score, #advice, #weighing li").all())
    await expect(part).toBeInViewport({ ratio: 0.99 });
  const cutOff = await page
    .locator("#weighing li")
    .evaluateAll((items) => items.filter((item) => item.scrollWidth > item.clientWidth).length);
  expect(cutOff).toBe(0);
});

test("a link and an embed are copied within the click, with the overlays and the question", async ({
  page,
  context,
}) => {
  const copied = await strictClipboard(page);
  await open(page, "#preset=book-odds");
  await press(page, "Play from here");
  await page.keyboard.type("k");
  await more(page, "Mark");
  await page.getByLabel("Formula").fill("P22 | P31 & ~W11");
  await page.keyboard.press("Enter");
  await expect(page.locator("#why")).toContainText("Entailed.");
  await press(page, "Share");
  await expect(page.locator("dialog [role=status]")).toContainText("Copied.");
  const link = await copied();
  await press(page, "Embed");
  await expect(page.locator("#toast")).toContainText("Copied");
  const [, embed] = (await copied()).match(/^<iframe src="([^"]+)"/);

  const student = await context.newPage();
  const words = await watchBoard(student);
  for (const address of [link, embed]) {
    await student.goto(address);
    await expect(student.locator("#why-title")).toContainText("P22 | P31 & ~W11");
    await expect(student.locator("#why")).toContainText("Entailed.");
    await expect(student.locator("#facts")).toBeVisible();
    await expect(button(student, "A pit")).toHaveAttribute("aria-pressed", "true");
    await expect.poll(() => words(/%$/)).toContain("86%");
    await expect(button(student, "Stop marking")).toHaveCount(0);
    await expect(button(student, "New cave")).toHaveCount(address === link ? 1 : 0);
  }
});

test("where copying is refused, the text is shown to be copied by hand", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await open(page, "#preset=book");
  await press(page, "Share");
  await expect(page.locator("dialog [role=status]")).toContainText("Copy the link above.");
  await press(page, "Embed");
  await expect(page.getByLabel("Text to copy")).toHaveValue(/^<iframe /);
});
