// The texts of the files that hold hand-ins, whether they come one by one or in a zip.

import { unzipSync } from "fflate";
import { textOf } from "../core/files.js";

const MEGABYTES = 50;
/** A platform's zip may hold a zip of each student's. */
const DEEPEST = 2;

/**
 * @param {File} file
 * @returns {Promise<import("../pkg/full.js").Upload[]>}
 */
export async function uploadsIn(file, depth = 0, room = { bytes: MEGABYTES * 1e6 }) {
  const { name } = file;
  if (!/\.(zip|docx|xlsx|odt|ods)$/i.test(name) || depth === DEEPEST)
    return [{ name, text: await textOf(file, "a file of hand-ins", MEGABYTES) }];
  const entries = Object.entries(unzip(name, new Uint8Array(await file.arrayBuffer()), room));
  const inner = entries.map(([path, bytes]) =>
    uploadsIn(new File([/** @type {BlobPart} */ (bytes)], path), depth + 1, room),
  );
  const uploads = (await Promise.all(inner)).flat();
  // An office document is a zip too. The names of its inner files would mean nothing to the
  // lecturer, so their texts are joined under the document's name.
  return /\.zip$/i.test(name)
    ? uploads
    : [
        {
          name,
          text: uploads
            .map(({ text }) => text)
            .join(" ")
            .replace(/\s+/g, " "),
        },
      ];
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @param {{bytes: number}} room How much more may be unpacked.
 */
function unzip(name, bytes, room) {
  /** @param {import("fflate").UnzipFileInfo} entry */
  const filter = (entry) => {
    room.bytes -= entry.originalSize;
    return room.bytes >= 0 && !/\/$|^__MACOSX|\.DS_Store$/.test(entry.name);
  };
  let files;
  try {
    files = unzipSync(bytes, { filter });
  } catch {
    throw new Error(`${name} is damaged, or is no zip`);
  }
  if (room.bytes < 0)
    throw new Error(`${name} holds over ${MEGABYTES} MB: unpack it, and drop the hand-ins alone`);
  return files;
}
