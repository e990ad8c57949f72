// What is dropped or pasted goes to the room on show. In a game it is a cave to open.

import { textOf } from "../core/files.js";

/** @import { App } from "../app.js" */
/** @import { Delivery } from "../core/rooms.js" */

/** The elements that take text themselves, so the page leaves typing and pasting in them alone. */
export const TEXT_BOXES = "textarea, input:not([type=range], [type=checkbox]), .code";

/** @param {App} app */
export function listenToDrops(app) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const take = (event, data) => {
    if (!data) return;
    const { target, type } = event;
    const [hasFiles, text] = [data.files.length > 0, data.getData("text")];
    const isForAField = target instanceof Element && target.matches(TEXT_BOXES);
    if (hasFiles ? type === "paste" && isForAField : !text || isForAField) return;
    event.preventDefault();
    app.dialogs.close();
    const { about, place } = app.store.state;
    const room = app.navigation.rooms[place];
    app.attempt(async () => {
      const delivery = { files: await filesOf(data), text, target };
      if (!delivery.files.length && !text) throw new Error("there is no file in that folder");
      await (room ? room.accept(delivery) : openCave(app, delivery, about));
    });
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}

/**
 * Several caves at once are a contest's, and go to the arena.
 * @param {App} app
 * @param {Delivery} delivery
 * @param {unknown} about The game that it was dropped on.
 */
async function openCave(app, delivery, about) {
  const { files } = delivery;
  if (files.length > 1) {
    await app.navigation.go("arena");
    return app.navigation.rooms.arena?.accept(delivery);
  }
  const text = files.length ? await textOf(files[0], "a cave file") : delivery.text;
  // If another cave was opened while the file was being read, this one is no longer wanted.
  if (about === app.store.state.about) await app.navigation.open(text);
}

/**
 * The data can be read only during its event, so nothing is awaited before the entries are taken.
 * @param {DataTransfer} data
 */
async function filesOf(data) {
  const items = [...data.items].filter(({ kind }) => kind === "file");
  const found = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry) : file ? [file] : [];
  });
  return (await Promise.all(found)).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const leaf = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((resolve, reject) => leaf.file(resolve, reject));
    // The files of a folder that is chosen know their paths, and now so do those of a dropped one.
    return [Object.defineProperty(file, "webkitRelativePath", { value: entry.fullPath.slice(1) })];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A reader gives a folder in batches, and an empty one at the end.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return files;
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}
