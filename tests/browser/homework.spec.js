import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { button, earlierVersions, expect, PHONE, press, strictClipboard, test } from "./support.js";

const ADA = readFileSync("tests/golden/hand-in.txt", "utf8").trim();
const MARKING = "./#learn=marking&name=Week+3&questions=squares-2,proof,chance&secret=secret";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a homework is set, done with no check, and marked", async ({ page }) => {
    const copied = await strictClipboard(page);
    await page.goto("./#learn");
    await page.getByLabel("Lesson", { exact: true }).selectOption("Homework");
    await page.getByLabel("The set’s name").fill("<b>Logic</b>");
    await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).toContain("Logic");
    await press(page, "Copy my link for marking");
    const own = await copied();
    const secret = own.split("secret=")[1];
    await press(page, "Copy the class’s link");
    await expect.poll(copied).toContain("work=wh1-");
    const link = await copied();
    expect(`${link} ${page.url()}`).not.toContain(secret);

    const begin = async () => {
      await page.goto("about:blank");
      await page.goto(link);
      await expect(page.locator(".lesson-title")).toHaveText("<b>Logic</b>");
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
      /Corrections/,
    ]);
    await page.goto(await page.getByRole("link", { name: "Corrections" }).getAttribute("href"));
    await expect(page.getByText("Line 13 is wrong.")).toBeVisible();
    await expect(page.locator(".correction .steps").first()).toBeVisible();
  });
});

test("a platform's zip is marked into a CSV, and what is wrong in it is named", async ({
  page,
}) => {
  await page.goto(MARKING);
  const zip = zipSync({
    "Ada_1_assignsubmission_onlinetext/onlinetext.html": strToU8(
      `<a href="#learn=homework&amp;work=${ADA}">${ADA}</a>`,
    ),
    "bob.zip": zipSync({ "bob.txt": strToU8(ADA.slice(0, 60)) }),
    "carol.txt": strToU8("Sorry, I was ill."),
    "__MACOSX/._carol.txt": strToU8("junk"),
  });
  const add = (name, bytes) =>
    page
      .locator("[type=file]")
      .setInputFiles({ name, mimeType: "application/zip", buffer: Buffer.from(bytes) });
  await add("class.zip", zip);
  await expect(page.locator(".problems li")).toHaveText([
    /bob.txt is damaged/,
    /no hand-in in carol.txt/,
  ]);
  await page.reload();
  await expect(page.locator(".problems li")).toHaveCount(2);
  await add("cut.zip", zip.slice(0, 99));
  await expect(page.locator("#toast")).toContainText("zip is damaged");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save the CSV"),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    /id,q1,q2,q3,total,link,note\nada,6,5,4,15,http/,
  );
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
  await press(page, "Exercises");
  await expect(page).toHaveURL(/#learn=exercise&seed=\d+&/);
});

test("a change to an older hand-in leaves the newer answers among the earlier versions", async ({
  page,
}) => {
  const chance = page.getByLabel("The chance, in per cent");
  for (const typed of ["40", "41"]) {
    await page.goto("about:blank");
    await page.goto(`./#learn=homework&work=${ADA}`);
    await chance.fill(typed);
    await expect(page).not.toHaveURL(new RegExp(ADA));
  }
  await expect(button(page, "Share")).toBeDisabled();
  await button(
    (await earlierVersions(page)).filter({ hasText: "answers of ada" }).last(),
    "Bring back",
  ).click();
  await expect(chance).toHaveValue("40");
});
