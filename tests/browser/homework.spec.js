import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { chooseLesson } from "./lessons.js";
import { button, earlierVersions, expect, PHONE, press, strictClipboard, test } from "./support.js";

const ADA = readFileSync("tests/golden/hand-in.txt", "utf8").trim();
const MARKING = "./#learn=marking&name=Week+3&questions=squares-2,proof,chance&secret=secret";

const chanceIn = (page) => page.getByLabel("The chance, in per cent");

async function openAfresh(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
}

/** The bytes of the file that the button saves. */
async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path());
}

const add = (page, name, bytes) =>
  page
    .locator("[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a homework is set, done with no check, and marked", async ({ page }) => {
    const copied = await strictClipboard(page);
    await page.goto("./#learn");
    await chooseLesson(page, "Homework");
    await press(page, "Set or mark a homework");
    await page.getByLabel("The set’s name").fill("<b>Logic</b>");
    await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).toContain("Logic");
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    await press(page, "Copy my link for marking");
    await expect.poll(copied).toContain("secret=");
    const own = await copied();
    const secret = own.split("secret=")[1];
    await press(page, "Copy the class’s link");
    await expect.poll(copied).toContain("work=wh1-");
    const link = await copied();
    expect(`${link} ${page.url()}`).not.toContain(secret);

    const begin = async () => {
      await page.goto("about:blank");
      await page.goto(link);
      await expect(page.locator(".lesson-title")).toContainText("<b>Logic</b>");
      await page.getByLabel("Your ID").fill("s42");
      await press(page, "Begin");
      await expect(page.locator(".question")).toHaveCount(3);
    };
    await begin();
    await expect(page.getByRole("button", { name: /Check|Hint/ })).toHaveCount(0);
    for (const square of await page.locator(".asked").all())
      await button(square, "Safe").dispatchEvent("click");
    for (const line of [0, 1])
      await page.locator(".pickable button").nth(line).dispatchEvent("click");
    await press(page, "Add this line");
    await page.getByLabel("The chance, in per cent").fill("1");
    await expect(page.getByText("Every question has an answer")).toBeVisible();
    await begin();
    await expect(page.locator(".pickable li")).toHaveCount(13);
    await press(page, "Copy my hand-in");
    const handIn = await copied();
    await expect(page).toHaveURL(handIn);

    await page.goto("about:blank");
    await page.goto(own);
    await page.getByLabel("Paste whatever").fill(`Here you are: ${handIn}.`);
    await expect(page.locator(".marks tbody :is(th, td)")).toHaveText([
      "s42",
      /^[1-4]$/,
      "0",
      "0",
      /^[1-4]$/,
      /Here you are/,
      "Save",
    ]);
    const pages = unzipSync(await saved(page, "Save all corrections"));
    const corrections = strFromU8(pages["corrections-s42.html"]);
    expect(`${corrections} ${await saved(page, "Save the CSV")}`).not.toContain(secret);
    await page.goto("about:blank");
    await page.setContent(corrections);
    await expect(page.locator("h2")).toContainText("<b>Logic</b>");
    await expect(page.getByText("Line 13 is wrong.")).toBeVisible();
    await expect(page.locator("figure .visited").first()).toHaveCSS("border-top-width", "3px");
  });
});

test("a link to corrections that version 0.1.0 made still opens", async ({ page }) => {
  await page.goto(`./#learn=homework&work=${ADA}&secret=secret`);
  await expect(page.locator(".corrections")).toContainText("15 of 15 marks");
});

test("a zip's files are all accounted for, and stay with their set", async ({ page, context }) => {
  await strictClipboard(page);
  await page.goto(MARKING);
  const zip = zipSync({
    "Ada_1_assignsubmission_onlinetext/onlinetext.html": strToU8(
      `<a href="#learn=homework&amp;work=${ADA}">${ADA}</a>`,
    ),
    "bob.docx": strToU8("no document"),
    // This is more than local or session storage takes.
    "carol.txt": strToU8("Sorry, I was ill. ".repeat(400_000)),
  });
  await add(page, "class.zip", zip);
  const problems = [/bob.docx: It is damaged/, /carol.txt: There is no hand-in/];
  await expect(page.locator(".problems li")).toHaveText(problems);
  await press(page, "New set");
  await expect(page.locator(".problems li")).toHaveCount(0);
  await page.getByLabel("The set’s name").fill("Week 3");
  await press(page, "Copy the class’s link");
  await expect(page.locator(".kept button")).toHaveCount(2);

  const later = await context.newPage();
  await later.goto("./#learn=marking");
  const sets = later.locator(".kept button");
  await expect(sets).toHaveText([/^Week 3/, /^Week 3/]);
  expect(new Set(await sets.allInnerTexts()).size).toBe(2);
  await sets.last().click();
  await later.reload();
  await expect(later.locator(".problems li")).toHaveText(problems);
  expect(`${await saved(later, "Save the CSV")}`).toMatch(
    /\nada,6,5,4,15,corrections-ada.html,.*\n.*bob.docx,unmarked\n.*carol.txt,unmarked\n$/,
  );
});

test("a printed set is found again, and Print gives what the screen shows", async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    window.print = () => {};
  });
  await page.goto("./#learn=sheets&students=2");
  const [number] = (await page.locator(".sheet h3").first().innerText()).match(/\d{6}/);
  await press(page, "Print the key");
  for (const [shown, absent] of [
    [".key", ".sheet"],
    [".sheet", ".key"],
  ]) {
    for (const media of ["print", "screen"]) {
      await page.emulateMedia({ media });
      await expect(page.locator(shown).first()).toBeVisible();
      await expect(page.locator(absent)).toHaveCount(0);
    }
    await press(page, "Show the key");
  }
  const printed = await page.locator(".key a").allInnerTexts();
  const practice = `${await saved(page, "Save links for practice")}`.match(/(?<=seed=)\d+/g);
  expect(new Set([...printed, ...practice]).size).toBe(4);

  const later = await context.newPage();
  await later.goto("./#learn=exercise&seed=1");
  await press(later, "Print sheets for a class…");
  await press(later, "Show the key");
  await expect(later.locator(".key h3")).toContainText(number);
  await expect(later.locator(".kept button")).toContainText(number);
});

test("a set's secret is never in the address, and outlasts a reload", async ({ page }) => {
  for (const [link, name] of [
    [MARKING, "Week 3"],
    ["./#learn=sheets&seed=tulip&students=2", "tulip"],
  ]) {
    await page.goto(link);
    await expect(page).toHaveURL(/#learn=(marking|sheets)$/);
    await page.reload();
    await expect(page.getByLabel("The set’s name")).toHaveValue(name);
  }
  await chooseLesson(page, "Exercises");
  await expect(page).toHaveURL(/#learn=exercise&seed=\d+&/);
});

test("neither an older link nor a second tab overwrites newer answers", async ({
  page,
  context,
}) => {
  const old = `./#learn=homework&work=${ADA}`;
  await page.goto(old);
  const first = await chanceIn(page).inputValue();
  const other = await context.newPage();
  await other.goto(old);
  await expect(chanceIn(other)).toHaveValue(first);
  await chanceIn(page).fill("4");
  await expect(chanceIn(other)).toHaveValue("4");
  await press(other, "Remove the last line");
  await expect(page.locator(".pickable li")).toHaveCount(16);
  await expect(chanceIn(page)).toHaveValue("4");
  await other.close();

  await openAfresh(page, old);
  await expect(page.getByRole("alert").first()).toContainText("questions 2 and 3");
  await chanceIn(page).fill("5");
  await expect(chanceIn(page)).toHaveValue(first);
  await press(page, "Use this browser’s answers");
  await expect(chanceIn(page)).toHaveValue("4");
  await expect(page).not.toHaveURL(new RegExp(ADA));

  await openAfresh(page, old);
  await press(page, "Use the link’s answers");
  await chanceIn(page).fill("6");
  await expect(page).not.toHaveURL(new RegExp(ADA));
  await expect(button(page, "Share")).toBeDisabled();
  const versions = (await earlierVersions(page)).filter({ hasText: "answers of ada" });
  await button(versions.first(), "Bring back").click();
  await expect(chanceIn(page)).toHaveValue("4");
});

test("on a second device, a paper outlasts a change of ID and is in Learn's list", async ({
  page,
}) => {
  await page.goto(`./#learn=homework&work=${ADA}`);
  const answer = await chanceIn(page).inputValue();
  await press(page, "Change the ID");
  await page.getByLabel("Your ID").fill("Ada");
  await press(page, "Begin");
  await expect(chanceIn(page)).toHaveValue(answer);
  await openAfresh(page, "./#learn");
  await chooseLesson(page, "Homework");
  await press(page, /^Week 3 .* the answers of ada/);
  await expect(chanceIn(page)).toHaveValue(answer);
});

// Never change the sample: it is what people have stored.
test("stored sets, papers and hand-ins open", async ({ page }) => {
  const stored = JSON.parse(readFileSync("tests/golden/homework-storage.json", "utf8"));
  await page.addInitScript(({ local, session }) => {
    if (origin === "null" || localStorage["wumpus.v1.sets.earlier"]) return;
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, stored);
  await page.goto("./#learn=marking");
  await expect(page.locator(".kept button")).toContainText("Week 3");
  await expect(page.locator(".marks tbody th")).toHaveText("ada");
  await expect(page.locator(".problems li")).toContainText(["bob.txt", "Carol"]);
  await openAfresh(page, "./#learn=sheets");
  await expect(page.getByLabel("The set’s name")).toHaveValue("golden");
  await chooseLesson(page, "Homework");
  await press(page, /^Week 3: the answers of ada/);
  await expect(page.locator(".pickable li")).toHaveCount(17);
});
