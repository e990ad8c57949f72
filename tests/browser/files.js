// Files for the page to be given.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** For a file input. */
export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Writes files, given as their texts by name, and returns their paths. */
export function written(folder, texts) {
  mkdirSync(folder, { recursive: true });
  return Object.entries(texts).map(([name, text]) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  });
}

/** Drops files or folders on an element, as from a file manager. */
export async function drop(target, files) {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  const session = await target.page().context().newCDPSession(target.page());
  const data = { items: [], files, dragOperationsMask: 1 };
  const place = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, ...place, data });
}
