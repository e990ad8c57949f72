// The text of a web page or an office document, with a line for each paragraph or row of a table.

const ROW = /<(tr|w:tr|row|table:table-row)[\s>].*?<\/\1>/gis;
const CELL_END = /<\/(t[dh]|w:tc|c|table:table-cell)>/gi;
const LINE_END = /<\/(p|div|li|h\d|w:p|text:[ph])>|<(br|w:br|text:line-break)\b[^<>]*>/gi;
const UNSEEN = /<(head|style|script)[\s>].*?<\/\1>/gis;
const HAND_IN = /wh1-[\w-]+/g;

/**
 * Without its tags, a link that a word processor has split into runs is whole again. A hand-in that
 * is only the target of a link is kept too.
 * @param {string} markup
 */
export function textOfMarkup(markup) {
  /** @param {string} row */
  const onOneLine = (row) =>
    `${row.replace(LINE_END, " ").replace(/\s+/g, " ").replace(CELL_END, "\t")}\n`;
  return markup
    .replace(UNSEEN, "")
    .replace(ROW, onOneLine)
    .replace(LINE_END, "\n")
    .replace(
      /<[^<>]*>/g,
      (tag) =>
        tag
          .match(HAND_IN)
          ?.map((code) => ` ${code} `)
          .join("") ?? "",
    )
    .trim();
}

/** @param {Map<string, string>} parts The XML files in the document's zip, by their paths. */
export function textOfDocument(parts) {
  // Excel keeps the texts of all cells in one list, and a cell holds its place in that list.
  const shared = parts.get("xl/sharedStrings.xml")?.match(/<si[\s>].*?<\/si>|<si\/>/gs) ?? [];
  const bodies = [...parts]
    .filter(([path]) => /^(word\/document|xl\/worksheets\/[^/]+|content)\.xml$/.test(path))
    .map(([, xml]) =>
      xml.replace(/(t="s"[^<>]*>)\s*<v>(\d+)<\/v>/g, (_, tag, place) => tag + shared[place]),
    );
  const text = bodies.map(textOfMarkup).join("\n");
  // The targets of links, and notes in the margin, are in other parts.
  const elsewhere = new Set([...parts.values()].flatMap((xml) => xml.match(HAND_IN) ?? []));
  return [text, ...[...elsewhere].filter((code) => !text.includes(code))].join("\n");
}
