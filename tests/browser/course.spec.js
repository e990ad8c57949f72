// The lectures of the manual, as a lecturer with a clicker gives them.

import { readFileSync } from "node:fs";
import { LECTURES } from "../../www/learn/course.js";
import { chooseLesson } from "./lessons.js";
import { button, expect, goTo, open, press, test } from "./support.js";

const words = (page) => page.locator("#learn-words");
const blocks = [
  ...readFileSync("docs/guides/teaching.md", "utf8").matchAll(/```lecture\n([^`]*)/g),
];
const lectures = blocks.map(([, block]) => block.trim().split("\n"));

/** Runs in the page. It gives whatever the step names that is hidden in part, or in small type. */
async function outOfSight() {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const named = [...document.querySelectorAll(".lesson .named, #learn-words")];
  const flaws = named.flatMap((element) => {
    const box = element.getBoundingClientRect();
    let isCut = box.bottom > innerHeight || box.right > innerWidth;
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowY === "visible") continue;
      const { top, bottom, left, right } = outer.getBoundingClientRect();
      isCut ||=
        Math.max(top - box.top, box.bottom - bottom, left - box.left, box.right - right) > 1;
    }
    // A subscript belongs to its symbol, and is measured with it.
    const texts = [element, ...element.querySelectorAll(":not(sub, sup, sup *, .unseen)")];
    const isSmall = texts.some(
      (part) => part.textContent.trim() && Number.parseFloat(getComputedStyle(part).fontSize) < 20,
    );
    return isCut || isSmall
      ? [`${isCut ? "cut off" : "small"}: ${element.textContent.trim()}`]
      : [];
  });
  return document.querySelector(".algorithm .named") ? flaws : ["no line of the algorithm is lit"];
}

for (const [number, lecture] of lectures.entries())
  test(`a clicker gives lecture ${number + 1}, with all that a step names in sight and in large type`, async ({
    page,
  }) => {
    test.slow();
    await page.setViewportSize({ width: 1280, height: 720 });
    const lessons = lecture.filter((link) => LECTURES.includes(link) && !link.includes("=laws"));
    expect(lessons.length).toBeGreaterThan(3);
    await page.goto(`./?view=present${lessons[0]}`);
    for (const link of lessons) {
      await expect.poll(() => new URL(page.url()).hash).toBe(link);
      await expect(page.locator("#move-number")).toHaveText(/^1 of/);
      const steps = Number(await page.locator("#timeline").getAttribute("max")) + 1;
      for (let step = 1; step <= steps; step++) {
        await expect(page.locator("#move-number")).toHaveText(`${step} of ${steps}`);
        expect.soft(await page.evaluate(outOfSight), `${link}, step ${step}`).toEqual([]);
        await page.keyboard.press("PageDown");
      }
    }
    if (lessons.at(-1) === lecture.at(-1)) return;
    await expect(page).toHaveURL(/#learn=laws&law=breeze/);
    await page.keyboard.press("PageUp");
    await expect(page).toHaveURL(/#learn=quantifiers/);
  });

test("in Present, a game's odds and the way to its proof's lesson are in sight", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("./?view=present#preset=book-proof&agent=logic&square=1,3");
  await expect(button(page, "Step through this proof")).toBeInViewport({ ratio: 0.9 });
  await page.goto("./?view=present#preset=book-breeze&agent=logic&square=2,2");
  await expect(page.locator("#why figcaption").last()).toBeInViewport({ ratio: 1 });
  await page.goto("./?view=present#preset=book-odds&agent=probabilistic&show=odds-pit");
  await expect(page.locator("#odds figure").nth(4)).toBeInViewport({ ratio: 1 });
});

test("the manual's lectures have every lesson that a clicker goes through", () => {
  expect(lectures.flat().filter((link) => LECTURES.includes(link))).toEqual(LECTURES);
});

test("the hybrid agent's axioms can be read, and an answer leads to its proof", async ({
  page,
}) => {
  await page.goto("./#learn=hybrid&step=13");
  await expect(words(page)).toContainText("[2,2] is safe");
  await page.getByText("axioms about time 6").click();
  await expect(page.locator(".talk details p", { hasText: "HaveArrow^6 ⇔" })).toBeVisible();
  await press(page, "Why yes to OK2,2^6?");
  await expect(page.getByLabel("The question, α")).toHaveValue("OK2,2^6");
  await page.locator("#timeline").press("End");
  await expect(words(page)).toContainText("entails α");
  await expect(page.locator(".proof .root").last()).toContainText("□");
});

test("the odds follow a new chance and your own game, and the plot fills in", async ({ page }) => {
  await open(page, "#preset=book-breeze");
  await press(page, "Learn");
  await chooseLesson(page, "The odds of a pit");
  await page.locator("#timeline").press("End");
  await expect(words(page)).toContainText("is 31%");
  await page.getByLabel("The chance of a pit").fill("0.01");
  await expect(words(page)).toContainText("is 2%");
  await press(page, "Use my game");
  await expect(words(page)).toContainText("How likely");
  await page.locator("#timeline").press("End");
  await expect(words(page)).toContainText("is 56%");
  await expect(button(page, "Back to the game")).toBeVisible();
  await chooseLesson(page, "WalkSAT");
  await press(page, "The hard region");
  await expect(
    page.getByRole("img", { name: /^Sentences with a model: 100% at 1,.* 0% at 8$/ }),
  ).toBeVisible();
});

test("a look at the agent's game leaves the player's own as it was, until a move is made in it", async ({
  page,
}) => {
  await open(page, "#preset=book-proof");
  const own = await page.locator("#score").innerText();
  await press(page, "Learn");
  await chooseLesson(page, "The hybrid agent");
  await page.locator(".talk").waitFor();
  await press(page, "Use my game");
  await button(page, "Back to the game").waitFor();
  const look = async () => {
    await page.goto("./#learn=hybrid&step=6");
    await page
      .getByRole("button", { name: /^Why no/ })
      .first()
      .click();
    await expect(page.locator("#why")).toBeVisible();
    await expect(page.locator("#score")).not.toHaveText(own);
  };
  await look();
  await page.reload();
  await expect(page.locator("#why")).toBeVisible();
  await press(page, "Learn");
  await press(page, "Back to the game");
  await expect(page.locator("#score")).toHaveText(own);

  await look();
  await press(page, "Bring back");
  await expect(page.locator("#score")).toHaveText(own);

  await look();
  const looked = await page.locator("#score").innerText();
  await page.keyboard.press("l");
  await expect(page.locator("#score")).not.toHaveText(looked);
  const taken = await page.locator("#score").innerText();
  await press(page, "Learn");
  await page.locator(".talk").waitFor();
  await goTo(page, "Classic");
  await expect(page.locator("#score")).toHaveText(taken);
});

test("the clicker goes on after another question, and through a proof by hand", async ({
  page,
}) => {
  const click = () => page.keyboard.press("PageDown");
  await page.goto("./?view=present#learn=worlds&example=eight&step=99");
  await page.getByLabel("The question, α").fill("~P12");
  await expect(words(page)).toContainText("entails α");
  await click();
  await expect(page).toHaveURL(/example=thirty-two$/);

  await page.goto("./?view=present#learn=resolution&example=pit");
  await press(page, "Do it yourself");
  await page.locator(".pickable").waitFor();
  const lines = page.locator(".pickable li");
  while (await button(page, "Next lesson").isDisabled()) {
    const count = await lines.count();
    for (const _ of ["the pair", "the resolvent", "the line"]) await click();
    await expect(lines).toHaveCount(count + 1);
  }
  await expect(words(page)).toContainText("you have a proof");
  await click();
  await expect(page).toHaveURL(/#learn=dpll&example=weather$/);
});

test("a projector shows the sentences beside the worlds, and the whole small cave", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("./?view=present#learn=worlds&step=2");
  await expect(page.locator(".scene .known")).toBeInViewport({ ratio: 0.99 });
  await page.goto("./?view=present#learn=dpll&step=5");
  await expect(page.locator(".small-cave")).toBeInViewport({ ratio: 0.99 });
});
