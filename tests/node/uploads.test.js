// Reading the files that hold a class's hand-ins.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { uploadsIn } from "../../www/learn/homework/uploads.js";
import { jobs } from "../../www/learn/jobs.js";
import "./support.js";

/** Node has none. The browser's also reads UTF-16. */
globalThis.FileReader = class {
  async readAsText(file) {
    this.result = await file.text();
    this.onload();
  }
};

const ADA = readFileSync(new URL("../golden/hand-in.txt", import.meta.url), "utf8").trim();
const SET = { name: "Week 3", kinds: "squares-2,proof,chance", secret: "secret" };

const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);
const zipOf = (files, options) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])),
    options,
  );

/** A line for each row of the result. */
async function marked(name, content) {
  const { rows, unmarked } = jobs.marking(SET, await uploadsIn(new File([content], name))).marked;
  return [
    ...rows.map(({ source, marks }) => `${source}: ${marks.at(-1)}`),
    ...unmarked.map(({ source, why }) => `${source}: ${why}`),
  ];
}

test("each bad file in a zip costs only itself", async () => {
  const zip = zipOf({
    "first.txt": "Its method of packing is changed below.",
    "ada.zip": zipOf({ "work.txt": `Ada\n${ADA}\n` }),
    "bob.docx": "no document",
    "carol.zip": zipOf({ "work.txt": ADA }).slice(0, 50),
    "dan/": "",
    "eve.png": "\0\nline\nline",
    "fay.zip": zipOf({}),
    "__MACOSX/._bob.docx": "junk",
  });
  zip[Buffer.from(zip).lastIndexOf("first.txt") - 36] = 12;
  const expected = [
    /^ada.zip\/work.txt: 15$/,
    /^first.txt: It is damaged/,
    /^bob.docx: It is damaged/,
    /^carol.zip: It is damaged/,
    /^dan\/: The folder is empty/,
    /^eve.png: There is no hand-in/,
    /^fay.zip: The zip is empty/,
  ];
  const rows = await marked("class.zip", zip);
  assert.equal(rows.length, expected.length);
  for (const [place, row] of rows.entries()) assert.match(row, expected[place]);
});

test("a link is found in a document, whether it is split into runs or only a target", async () => {
  const runs = [ADA.slice(0, 30), ADA.slice(30)].map((text) => `<w:r><w:t>${text}</w:t></w:r>`);
  for (const parts of [
    { "word/document.xml": `<w:p><w:t>Hello</w:t></w:p><w:p>${runs.join("")}</w:p>` },
    { "word/document.xml": `<w:p><w:hyperlink w:anchor="work=${ADA}">mine</w:hyperlink></w:p>` },
    { "word/document.xml": "<w:p>mine</w:p>", "word/_rels/a.rels": `<R Target="#work=${ADA}"/>` },
  ])
    assert.deepEqual(await marked("ada.docx", zipOf(parts)), ["ada.docx: 15"]);
});

test("a stray NUL in a table costs no row", async () => {
  assert.equal((await marked("a.csv", `Ada\0,${ADA}\nBob,\n`)).length, 2);
});

test("each row of a spreadsheet is accounted for", async () => {
  const cell = (place) => `<c t="s"><v>${place}</v></c>`;
  const xlsx = zipOf({
    "xl/sharedStrings.xml": ["Bob", ADA, "Ada"].map((text) => `<si><t>${text}</t></si>`).join(""),
    "xl/worksheets/sheet1.xml": `<row r="1">${cell(2)}${cell(1)}</row><row r="2">${cell(0)}</row>`,
  });
  const row = (...cells) =>
    `<table:table-row>${cells.map((text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`).join("")}</table:table-row>`;
  const ods = zipOf({ "content.xml": row("Ada", ADA) + row("Bob") });
  for (const [name, bytes] of Object.entries({ "a.xlsx": xlsx, "a.ods": ods }))
    assert.deepEqual(await marked(name, bytes), [
      `line 1 of ${name}, "Ada": 15`,
      `line 2 of ${name}, "Bob": There is no hand-in here.`,
    ]);
});
