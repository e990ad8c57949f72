// Renders the manual into www/manual/. It begins at the README, and follows every link from there.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { root } from "./shell.js";

const MANUAL = join(root, "www/manual");
const PICTURE = /\.(webp|gif|png)$/;
/** A link to the game, as the manual writes it. One with capitals or dots only shows a form. */
const GAME_LINK = /^#(learn|preset|daily|seed|size|game|puzzle)=[\w=&,+%-]+$/;

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * Where a file of the project stands in the manual. Some servers would run a file with `.py`
 * anywhere in its name, so a source file's page has no such ending.
 * @param {string} file
 */
function pageOf(file) {
  if (PICTURE.test(file)) return file;
  return `${file
    .replace(/README\.md$/, "index")
    .replace(/\.md$/, "")
    .replaceAll(".", "-")}.html`;
}

/** @param {string} file */
const upFrom = (file) => "../".repeat(file.split("/").length);

/**
 * A block of links to the game.
 * @param {string} language
 * @param {string} text
 * @param {string} game The game's address, from this page.
 */
function liveBlock(language, text, game) {
  /** @type {(link: string, label: string, kind?: string) => string} */
  const anchor = (link, label, kind = "") =>
    `<a class="${kind}" href="${escaped(game + link)}">${label}</a>`;
  const links = text.split("\n");
  /** @param {string} view */
  const list = (view) =>
    `<ul class="links">${links.map((link) => `<li>${anchor(view + link, `<code>${escaped(link)}</code>`)}</li>`).join("")}</ul>`;
  if (language === "link") return list("");
  if (language === "homework") return `<p>${anchor(text, "Set its homework", "button")}</p>`;
  if (language !== "lecture") return undefined;
  const first = links.findIndex((link) => link.startsWith("#learn"));
  const opening = first ? anchor(`?view=present${links[0]}`, "Open its game", "button") : "";
  return `<p>${opening} ${anchor(`?view=present${links[first]}`, "Give this lecture", "button")}</p>
    <details><summary>Its ${links.length} links</summary>${list("?view=present")}</details>`;
}

/**
 * @param {string} markdown
 * @param {string} file
 * @param {Set<string>} files Each file that this one leads to is added.
 */
function rendered(markdown, file, files) {
  const [folder, game] = [posix.dirname(file), upFrom(file)];
  return new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if ((token.type !== "link" && token.type !== "image") || /^(#|\w+:)/.test(token.href)) return;
      const [path, heading] = token.href.split(/(?=#)/);
      const target = posix.join(folder, path);
      files.add(target);
      token.href = posix.relative(folder, pageOf(target)) + (heading ?? "");
    },
    renderer: {
      code: ({ lang = "", text }) => liveBlock(lang, text, game) ?? false,
      codespan: ({ text }) =>
        GAME_LINK.test(text) &&
        !/[A-Z]{3}/.test(text) &&
        `<a href="${escaped(game + text)}"><code>${escaped(text)}</code></a>`,
    },
  })
    .parse(markdown, { async: false })
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
}

/**
 * The page of a file that is not Markdown shows it. Every example can be saved from its page.
 * @param {string} file
 * @param {Set<string>} files
 */
function bodyOf(file, files) {
  const [text, name] = [readFileSync(join(root, file), "utf8"), posix.basename(file)];
  const isSaved = file.startsWith("examples/") && name !== "README.md";
  const data = `data:application/octet-stream,${encodeURIComponent(text)}`;
  const save = isSaved
    ? `<p><a class="button" download="${name}" href="${data}">Save ${name}</a></p>`
    : "";
  if (file.endsWith(".md")) return rendered(text, file, files) + save;
  if (!file.endsWith(".ipynb"))
    return `<h1>${name}</h1>${save}<pre tabindex="0"><code>${escaped(text)}</code></pre>`;
  /** @type {{cell_type: string, source: string[]}[]} */
  const cells = JSON.parse(text).cells;
  const parts = cells.map(({ cell_type, source }) =>
    cell_type === "code" ? `~~~\n${source.join("")}\n~~~` : source.join(""),
  );
  return rendered(parts.join("\n\n"), file, files).replace("</h1>", () => `</h1>${save}`);
}

/**
 * @param {string} body It has an `h1`.
 * @param {string} game The game's address, from this page.
 */
export function framed(body, game) {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'">
<title>${body.match(/<h1[^>]*>(.*?)<\/h1>/)?.[1]} · The manual of Wumpus World</title>
<link rel="stylesheet" href="${game}manual/manual.css">
<link rel="icon" href="${game}icon.svg">
<script src="${game}manual/manual.js"></script>
</head>
<body>
<nav aria-label="The site">
<a href="${game}">Play</a> <a href="${game}#learn">Learn</a>
<a href="${game}manual/index.html#the-manual">Manual</a>
<a href="${game}manual/docs/guides/teaching.html">Teaching</a>
</nav>
<main>${body}</main>
</body>
</html>
`;
}

export function writeManual() {
  rmSync(MANUAL, { recursive: true, force: true });
  const files = new Set(["README.md"]);
  for (const file of files) {
    const page = join(MANUAL, pageOf(file));
    mkdirSync(join(page, ".."), { recursive: true });
    if (PICTURE.test(file)) cpSync(join(root, file), page);
    else writeFileSync(page, framed(bodyOf(file, files), upFrom(file)));
  }
}
