// The texts of the files that hold hand-ins, whether they come one by one or in a zip. Every file
// gives at least one upload, and one that cannot be read says why.

import { strFromU8, unzipSync } from "fflate";
import { cause } from "../../core/errors.js";
import { textOf } from "../../core/files.js";
import { textOfDocument, textOfMarkup } from "./documents.js";

/** @import { UnzipFileInfo } from "fflate" */
/** @import { Upload } from "../../pkg/full.js" */
/** @typedef {{bytes: number}} Room How much more may be unpacked. */

/** In megabytes: the most for one file, and for all that is unpacked from one zip. */
const [LARGEST_FILE, MOST_UNPACKED] = [50, 500];
/** A platform's zip may hold a zip of each student's. */
const DEEPEST = 2;
const JUNK = /(^|\/)(__MACOSX\/|\.DS_Store$)/;

/**
 * @param {File} file
 * @returns {Promise<Upload[]>}
 */
export const uploadsIn = (file) => read(file.name, () => file, 0, { bytes: MOST_UNPACKED * 1e6 });

/**
 * @param {string} name
 * @param {() => File} open It throws if the file cannot be unpacked.
 * @param {number} depth How many zips it is in.
 * @param {Room} room
 * @returns {Promise<Upload[]>}
 */
async function read(name, open, depth, room) {
  try {
    const file = open();
    if (/\.zip$/i.test(name)) return await readZip(file, depth, room);
    const isLetter = /\.(docx|odt|html?|eml|rtf)$/i.test(name);
    const isOneStudents = isLetter || (depth > 0 && !/\.(xlsx|ods)$/i.test(name));
    return [{ name, text: await textIn(file, room), isOneStudents }];
  } catch (error) {
    return [{ name, text: "", problem: cause(error) }];
  }
}

/**
 * @param {File} zip
 * @param {number} depth
 * @param {Room} room
 */
async function readZip(zip, depth, room) {
  if (depth === DEEPEST) throw new Error("it is inside two other zips: unpack it yourself");
  const entries = (await entriesOf(zip, room)).filter(({ path }) => !JUNK.test(path));
  if (!entries.length) throw new Error("the zip is empty");
  const uploads = [];
  for (const { path, unpack } of entries) {
    const name = depth ? `${zip.name}/${path}` : path;
    const open = () => new File([/** @type {BlobPart} */ (unpack())], name);
    if (!path.endsWith("/")) uploads.push(...(await read(name, open, depth + 1, room)));
    else if (!entries.some((other) => other.path !== path && other.path.startsWith(path)))
      uploads.push({ name, text: "", problem: "The folder is empty." });
  }
  return uploads;
}

/**
 * @param {File} file
 * @param {Room} room
 */
async function textIn(file, room) {
  if (/\.(docx|xlsx|odt|ods)$/i.test(file.name)) {
    const parts = (await entriesOf(file, room)).filter(({ path }) => /\.(xml|rels)$/.test(path));
    return textOfDocument(new Map(parts.map(({ path, unpack }) => [path, strFromU8(unpack())])));
  }
  const text = await textOf(file, "a file of hand-ins", LARGEST_FILE);
  if (/\.html?$/i.test(file.name)) return textOfMarkup(text);
  // A picture or a PDF has no lines to account for, but a link in it may be plain to see.
  const isBinary = !/\.(csv|tsv|txt)$/i.test(file.name) && /^%PDF|\0/.test(text);
  return isBinary ? (text.match(/wh1-[\w-]+/g) ?? []).join(" ") : text;
}

/**
 * Each entry is unpacked by itself, so that a bad one costs only itself.
 * @param {File} zip
 * @param {Room} room
 */
async function entriesOf(zip, room) {
  const bytes = new Uint8Array(await zip.arrayBuffer());
  /** @param {(entry: UnzipFileInfo) => boolean} filter */
  const unzip = (filter) => {
    try {
      return Object.values(unzipSync(bytes, { filter }));
    } catch {
      throw new Error(
        "it is damaged, has a password, or is packed in a way that cannot be read here",
      );
    }
  };
  /** @type {UnzipFileInfo[]} */
  const listed = [];
  unzip((entry) => !listed.push(entry));
  return listed.map(({ name, originalSize }, place) => ({
    path: name,
    unpack() {
      if (originalSize > LARGEST_FILE * 1e6) throw new Error(`it holds over ${LARGEST_FILE} MB`);
      if (originalSize > room.bytes)
        throw new Error(`the zip holds over ${MOST_UNPACKED} MB: add this file by itself`);
      room.bytes -= originalSize;
      // Two entries may have one name, so they are told apart by their places.
      let next = 0;
      return unzip(() => next++ === place)[0];
    },
  }));
}
