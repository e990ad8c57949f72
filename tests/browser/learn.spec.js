import { readFileSync } from "node:fs";
import { LECTURES } from "../../www/learn/course.js";
import { layoutFaults, SIZES } from "./layout.js";
import { chooseLesson, lessonMenu } from "./lessons.js";
import {
  breathe,
  bringBack,
  button,
  expect,
  goTo,
  open,
  PHONE,
  press,
  test,
  watchBoard,
} from "./support.js";

const words = (page) => page.locator("#learn-words");
const question = (page) => page.getByLabel("The question, α");
const knowledge = (page) => page.getByRole("textbox", { name: "Knowledge base" });

async function openLesson(page, link) {
  await page.goto("about:blank");
  await page.goto(`./${link}`);
  await expect(words(page)).not.toBeEmpty();
}

async function toLastStep(page) {
  await page.locator("#timeline").focus();
  await page.keyboard.press("End");
}

// A clicker goes through the lectures' other links in course.spec.js.
test("the lectures' games and homework open, in Present", async ({ page }) => {
  const blocks = readFileSync("docs/guides/teaching.md", "utf8").matchAll(
    /```(?:lecture|homework)\n([^`]*)/g,
  );
  const links = [...blocks]
    .flatMap(([, block]) => block.trim().split("\n"))
    .filter((link) => !LECTURES.includes(link));
  expect(links.length).toBeGreaterThan(6);
  for (const link of links) {
    await page.goto("about:blank");
    await page.goto(`./?view=present${link}`);
    await expect(page.locator("#learn-words, .asked, #score, .tick").first(), link).toBeVisible();
    await expect(page.locator("html.presenting #toast")).toBeEmpty();
  }
});

test("pasted logic shows its refusal, its warning and how it was read", async ({ page }) => {
  await openLesson(page, "#learn=dpll");
  await press(page, "Edit");
  const saying = page.getByRole("region", { name: "This step" });
  await knowledge(page).fill("- Rain");
  await expect(saying).toContainText(/line 1, column 1.*bullet/i);
  await knowledge(page).fill("Rain");
  await question(page).fill("Rian");
  await expect(saying.locator("p.gold")).toContainText("Rian");
  await knowledge(page).fill("• 𝑝 → 𝑞\n• 𝑝\n∴ 𝑞");
  await question(page).fill("");
  await expect(page.locator(".sentences details")).toContainText("p ⇒ q");
  await toLastStep(page);
  await expect(words(page)).toContainText("entails α");
});

test("the presets have the book's worlds, and a clicker steps from any field", async ({ page }) => {
  await openLesson(page, "#learn=worlds");
  await expect(page.locator(".worlds canvas")).toHaveCount(8);
  await question(page).focus();
  for (let step = 0; step < 4; step++) await page.keyboard.press("PageDown");
  await expect(words(page)).toContainText("entails neither");
  await expect(page.locator(".worlds .fits")).toHaveCount(3);
  await page.reload();
  await expect(page.locator("#move-number")).toHaveText("5 of 5");
  await press(page, "32 worlds, with the wumpus");
  await expect(page.locator(".worlds canvas")).toHaveCount(32);
  await toLastStep(page);
  await expect(page.locator(".worlds .fits")).toHaveCount(1);
  await expect(page.getByText("α ✓")).toHaveCount(8);
});

test("Run goes on by itself, and the board lights up with the step's symbols", async ({ page }) => {
  const onBoard = await watchBoard(page, ".lesson canvas");
  await openLesson(page, "#learn=resolution");
  await press(page, "Run");
  await expect(words(page)).toContainText("Resolve 2 with 5");
  await expect(words(page)).toContainText("entails α");
  await expect.poll(() => onBoard(/^¬?[BP]/)).toEqual(["¬P"]);
  await expect(button(page, "Run")).toBeVisible();
});

test("the student's sentences stay text, point at errors, and outlast examples and reloads", async ({
  page,
}) => {
  await openLesson(page, "#learn=table");
  await press(page, "Edit");
  await knowledge(page).fill("Rain => Wet\nRain & <b>bold</b>");
  await expect(page.getByRole("alert")).toContainText("line 2, column 8");
  await expect(page.locator(".caret")).toHaveText("Rain & <b>bold</b>\n       ^");
  await knowledge(page).fill("Rain => Wet\nRain\n~Wet");
  await question(page).fill("Wet");
  await page.reload();
  await toLastStep(page);
  await expect(words(page)).toContainText("inconsistent");
  await chooseLesson(page, "DPLL");
  await expect(question(page)).toHaveValue("Wet");

  await openLesson(page, "#learn=table");
  await question(page).fill("P22");
  await press(page, "My sentences");
  await expect(question(page)).toHaveValue("Wet");
  await openLesson(page, "#learn=table");
  await press(page, "Edit");
  await expect(knowledge(page)).toBeFocused();
  await knowledge(page).fill("Snow");
  await bringBack(page, "~Wet");
  await expect(question(page)).toHaveValue("Wet");
  await question(page).fill("A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S");
  await expect(page.getByRole("alert")).toContainText("at most 20 symbols");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a proof by hand explains the usual slip, outlasts a reload, and is won", async ({
    page,
  }) => {
    await openLesson(page, "#learn=by-hand&example=weather");
    const resolve = async (lines, kept) => {
      for (const line of lines) {
        await breathe(page);
        await page
          .locator(".pickable button")
          .nth(line - 1)
          .tap();
      }
      for (const literal of kept) await button(page.locator(".resolvent"), literal).tap();
      await press(page, "Check");
    };
    await resolve([1, 5], []);
    await expect(words(page)).toContainText("Only one pair may cancel");
    await press(page, "Back");
    await resolve([1, 2], ["Rain"]);
    await expect(words(page)).toContainText("line 6 is Rain");
    await page.reload();
    await press(page, "Watch it");
    await press(page, "Do it yourself");
    await press(page, "Hint");
    await expect(words(page)).toContainText("Try lines");
    await press(page, "Back");
    await resolve([3, 5], ["¬Rain"]);
    await expect(words(page)).toContainText("line 7");
    await resolve([6, 7], []);
    await expect(words(page)).toContainText("you have a proof");
  });

  test("an exercise shows nothing until it is answered, and then explains", async ({ page }) => {
    await page.goto("./#learn=exercise&seed=1&level=2");
    await press(page, "Check my answers");
    await expect(page.locator("#toast")).toContainText("every square");
    for (const square of await page.locator(".asked").all())
      await button(square, "Safe").dispatchEvent("click");
    await expect(page.locator(".correction")).toHaveCount(0);
    for (const lesson of ["CNF", "Exercises"]) await chooseLesson(page, lesson);
    await press(page, "Check my answers");
    await expect(words(page)).toContainText(/[1-4] of 6 right/);
    await expect(page.locator(".correction .steps").first()).toBeVisible();
    await expect(page.locator(".correction figure").first()).toBeVisible();
  });
});

test("a Why card leads to its proof, and Use my game takes the position", async ({ page }) => {
  await open(page, "#preset=book-odds&square=2,2");
  await expect(page.locator("#why")).toContainText("is true is 86%");
  await open(page, "#preset=book-proof&square=1,3");
  await press(page, "Step through this proof");
  await expect(question(page)).toHaveValue("W1,3");
  await toLastStep(page);
  await expect(words(page)).toContainText("entails α");
  await chooseLesson(page, "Truth table");
  await press(page, "Use my game");
  await expect(question(page)).toHaveValue("~(P1,3 | W1,3)");
  await expect(page.locator(".truths")).toBeVisible();
  await toLastStep(page);
  await expect(words(page)).toContainText("entails ¬α");
  await goTo(page, "Classic");
  await expect(page.locator("#score")).toHaveText("−6");
});

test("a set prints a page for each student, and its key fits its links", async ({ page }) => {
  await page.goto("./#learn=sheets&seed=<i>week&level=3&students=4");
  await expect(page.locator(".sheet")).toHaveCount(4);
  const printed = (await page.pdf({ format: "A4" })).toString("latin1");
  expect(printed.match(/\/Type \/Page\b/g)).toHaveLength(4);
  await page.emulateMedia({ media: "print" });
  expect((await page.locator("body").innerText()).trim()).toMatch(/^Wumpus World, set .*Why\?$/s);
  await page.emulateMedia({ media: "screen" });
  await expect(page.locator(".key")).toBeHidden();
  await expect(button(page, "Share")).toBeDisabled();
  const sheet = await page.locator(".sheet").last().innerText();
  await press(page, "Show the key");
  await expect(page.locator(".key h3")).toContainText(`${sheet.match(/set \d{6}/)[0]}`);
  await expect(page.locator(".key h3")).toContainText("“<i>week”");
  await expect(page.locator(".key h3")).toBeInViewport();
  const row = page.locator(".key tbody").last();
  expect(sheet).not.toContain(await row.getByRole("link").innerText());
  const key = await row.locator("td:nth-child(2)").allInnerTexts();
  await expect(row.locator("tr", { hasText: "Safe" }).first()).toContainText(/breeze|stench/);
  await row.getByRole("link").click();
  for (const [place, answer] of key.entries())
    await button(page.locator(".asked").nth(place), answer).click();
  await press(page, "Check my answers");
  await expect(words(page)).toHaveText("All 6 are right.");
});

test("a projector shows all 32 worlds, answers a new question in place, and leads on", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openLesson(page, "?view=present#learn=worlds&example=thirty-two&step=99");
  await expect(page.locator(".worlds canvas")).toHaveCount(32);
  for (const world of ["first", "last"])
    await expect(page.locator(".worlds canvas")[world]()).toBeInViewport({ ratio: 1 });
  await question(page).fill("W22");
  await expect(words(page)).toContainText("entails ¬α");
  for (const name of ["More", "Games and rooms", /^Classic /]) await press(page, name);
  await expect(button(page, "True cave")).toBeVisible();
});

test("a mistyped key is named, and the lesson is kept", async ({ page }) => {
  await openLesson(page, "#learn=dpll&exmaple=weather");
  await expect(page.locator("#toast")).toContainText("unknown key “exmaple”");
  await expect(lessonMenu(page)).toHaveValue("dpll");
});

test("after a choice in the menu, the arrow keys step through that lesson", async ({ page }) => {
  await openLesson(page, "#learn=worlds");
  await lessonMenu(page).focus();
  await chooseLesson(page, "CNF");
  await page.locator(".rewrites").waitFor();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#move-number")).toHaveText(/^2 of/);
  await expect(lessonMenu(page)).toHaveValue("cnf");
});

const HAND_IN = readFileSync("tests/golden/hand-in.txt", "utf8").trim();
/** Each page, and what shows that it is ready. */
const PAGES = [
  ["worlds&example=thirty-two&step=99", ".worlds"],
  ["table&step=99", ".truths"],
  ["cnf&step=99", ".rewrites"],
  ["resolution&example=pit&step=99", ".proof"],
  ["by-hand&example=calm&done=2-5", ".pickable"],
  ["saturation&step=3", ".heap"],
  ["forward&step=4", ".and-or"],
  ["dpll&example=weather&step=8", ".tree"],
  ["hard-region", ".plot"],
  ["hybrid&step=13", ".talk"],
  ["odds&step=6", ".cases"],
  ["planning&step=99", ".talk"],
  ["exercise&seed=1&answers=pit,pit,pit,pit,pit,pit&checked", ".correction"],
  ["sheets&students=2", ".sheet"],
  [`homework&work=${HAND_IN}`, ".question"],
  ["papers", ".kept"],
  ["marking", ".tick"],
];

async function atEverySize(page, check) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.evaluate(async () => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    });
    await check(`${size.width}×${size.height}`);
  }
}

for (const [name, search, fontSize] of [
  ["as it is", "", ""],
  ["with large text", "", "150%"],
  ["in Present", "?view=present", ""],
  ["in Embed", "?view=embed", ""],
])
  test(`no page of Learn scrolls or overlaps at any size, ${name}`, async ({ page }) => {
    test.slow();
    for (const [link, ready] of PAGES) {
      await page.goto(`./${search}#learn=${link}`);
      await page.locator(ready).first().waitFor();
      await page
        .locator("html")
        .evaluate(({ style }, size) => style.setProperty("font-size", size), fontSize);
      await atEverySize(page, async (size) =>
        expect.soft(await page.evaluate(layoutFaults), `${link.slice(0, 20)}, ${size}`).toEqual([]),
      );
    }
  });

test("an error and its caret are whole, and in sight with the box, at every size", async ({
  page,
}) => {
  await openLesson(page, "#learn=worlds");
  await press(page, "Edit");
  await atEverySize(page, async (size) => {
    await knowledge(page).fill(`Rain & Wet & Slippery & <${size}> & Cold & Windy & Dark`);
    const caret = page.locator(".caret", { hasText: size });
    await expect(caret, size).toBeInViewport({ ratio: 0.99 });
    expect(await caret.evaluate((it) => it.scrollWidth - it.clientWidth), size).toBe(0);
    await expect(page.getByRole("alert"), size).toBeInViewport({ ratio: 0.99 });
    await expect(knowledge(page), size).toBeInViewport();
  });
});

test("on a phone, a long resolvent is in sight", async ({ page }) => {
  await page.setViewportSize(SIZES[0]);
  await openLesson(
    page,
    "#learn=by-hand&kb=Rain|Slippery|Windy|Cloudy%0A~Rain|Freezing|Thunder&ask=Windy",
  );
  for (const line of [0, 1]) await page.locator(".pickable button").nth(line).click();
  for (const literal of ["Slippery", "Windy", "Cloudy", "Freezing", "Thunder"])
    await button(page.locator(".resolvent"), literal).click();
  await expect(page.locator(".resolvent > span").last()).toBeInViewport({ ratio: 0.99 });
});

test.describe("with a browser that may erase what it stores", () => {
  test.use({ warned: false });

  test("the warning covers nothing of a projected lesson", async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await openLesson(page, "?view=present#learn=worlds");
    await question(page).fill("~P12");
    await expect(page.locator("#warning")).toContainText("Share");
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await press(page, "Step");
    await expect(page.locator("#move-number")).toHaveText(/^2 of/);
  });
});
