// What a lecturer can do with a homework: set it, gather its hand-ins, and give back corrections.

import { strToU8, zipSync } from "fflate";
import { get, update } from "idb-keyval";
import { download } from "../../core/files.js";
import { KINDS } from "../practice/kinds.js";
import { freshSecret } from "../state.js";
import { correctionsPage } from "./corrections.js";
import { uploadsIn } from "./uploads.js";

/** @import { App } from "../../app.js" */
/** @import { MarkedPaper, Upload } from "../../pkg/full.js" */
/** @import { Learn } from "../actions.js" */

/** Version 0.1.0 kept the hand-ins under this key, for one tab. */
const OF_THIS_TAB = "learn.hand-ins";

/** @param {string} secret Each set has hand-ins of its own, which follow it through a change of name. */
const keyOf = (secret) => `hand-ins.${secret}`;
/** @param {string} secret Files may be too large for local storage, so they are in IndexedDB. */
const filesKeyOf = (secret) => `wumpus.v1.${keyOf(secret)}`;

export class Marking {
  #app;
  #learn;
  /** @type {Map<string, Upload[]>} The files of each set that has been on show, by its secret. */
  #files = new Map();

  /**
   * @param {App} app
   * @param {Learn} learn
   */
  constructor(app, learn) {
    this.#app = app;
    this.#learn = learn;
  }

  /** @param {string} secret That of a set. */
  handInsOf(secret) {
    const pasted = this.#app.storage.get(keyOf(secret)) ?? "";
    return { pasted, uploads: this.#files.get(secret) ?? [] };
  }

  /** Fetches the stored files of the set on show, and follows what other tabs paste for it. */
  async load() {
    const [{ storage, tabStorage }, { secret }] = [this.#app, this.#learn.state.set];
    if (!this.#files.has(secret)) {
      this.#files.set(secret, []);
      storage.watch(keyOf(secret), () => this.#show(secret));
    }
    const stored = await get(filesKeyOf(secret)).catch(() => undefined);
    if (Array.isArray(stored)) this.#files.set(secret, stored);
    this.#show(secret);
    const [old] = tabStorage.list(OF_THIS_TAB, ({ uploads }) => uploads);
    if (!old) return;
    tabStorage.set(OF_THIS_TAB);
    this.paste(`${this.#learn.state.pasted}\n${old.pasted}`.trim());
    await this.#changeFiles(secret, (files) => [...files, ...old.uploads]);
  }

  /** @param {string} name */
  rename(name) {
    this.#learn.change({ set: { ...this.#learn.state.set, name } });
  }

  /** @param {string} kind */
  toggle(kind) {
    const { set } = this.#learn.state;
    const isPicked = (/** @type {string} */ other) =>
      set.kinds.split(",").includes(other) !== (other === kind);
    this.#learn.change({ set: { ...set, kinds: Object.keys(KINDS).filter(isPicked).join() } });
  }

  async startAnother() {
    const { set, pasted, uploads } = this.#learn.state;
    const name = `Homework ${this.#learn.sets.of("marking").length + 1}`;
    await this.#learn.open({ set: { ...set, name, secret: freshSecret() } });
    if (pasted || uploads.length)
      this.#app.toast(`The hand-ins stay with ${set.name}. Press its name to go back to them.`);
  }

  /** @param {(code: string) => string} linkOf Once a link is out, the set must not be lost. */
  handOut(linkOf) {
    this.#learn.whenReady(({ code, title }) => {
      this.#app.dialogs.shareText(linkOf(code));
      this.#learn.sets.keep(title);
    });
  }

  /** @param {string} pasted */
  paste(pasted) {
    const { secret } = this.#learn.state.set;
    if (!this.#app.storage.set(keyOf(secret), pasted || undefined)) this.#warn();
    this.#show(secret, true);
  }

  /** @param {File[]} files */
  async add(files) {
    const { secret } = this.#learn.state.set;
    const added = (await Promise.all(files.map(uploadsIn))).flat();
    // To add the same download again adds only what is new in it.
    await this.#changeFiles(secret, (old) => [
      ...old,
      ...added.filter(({ name, text }) => !old.some((it) => it.name === name && it.text === text)),
    ]);
  }

  clear() {
    return this.#changeFiles(this.#learn.state.set.secret, () => []);
  }

  /** @param {string} title Hand-ins are kept with their set, so the set on show is kept too. */
  keepIfInUse(title) {
    const { state, sets } = this.#learn;
    const isKept = sets.of("marking").some(({ text }) => text.endsWith(`=${state.set.secret}`));
    if (!isKept && (state.pasted || state.uploads.length)) sets.keep(title);
  }

  /** @param {MarkedPaper} row */
  async saveCorrections(row) {
    download(row.file, await this.#pageOf(row, this.#learn.state.set.secret));
  }

  /** @param {MarkedPaper[]} rows */
  async saveAllCorrections(rows) {
    const { secret } = this.#learn.state.set;
    /** @type {Record<string, Uint8Array>} */
    const pages = {};
    for (const [place, row] of rows.entries()) {
      this.#app.toast(`Writing page ${place + 1} of ${rows.length}…`);
      pages[row.file] = strToU8(await this.#pageOf(row, secret));
    }
    this.#app.toast("");
    download("corrections.zip", new Blob([/** @type {BlobPart} */ (zipSync(pages))]));
  }

  /** @type {(row: MarkedPaper, secret: string) => Promise<string>} */
  async #pageOf({ code }, secret) {
    return correctionsPage(
      await this.#app.jobs.call("study", "homework", code, undefined, [], secret),
    );
  }

  /**
   * Changes the files as they are stored now, so that what another tab has added stays.
   * @param {string} secret
   * @param {(files: Upload[]) => Upload[]} change
   */
  async #changeFiles(secret, change) {
    const held = this.#files.get(secret) ?? [];
    let files = change(held);
    try {
      await update(filesKeyOf(secret), (stored) => {
        files = change(stored ?? held);
        return files;
      });
    } catch {
      this.#warn();
    }
    this.#files.set(secret, files);
    this.#show(secret);
  }

  #warn() {
    this.#app.toast("The browser will not store these hand-ins, so save the CSV before you leave.");
  }

  /** @type {(secret: string, isTyped?: boolean) => void} */
  #show(secret, isTyped) {
    const { page, set } = this.#learn.state;
    if (page === "marking" && set.secret === secret)
      this.#learn.change(this.handInsOf(secret), isTyped);
  }
}
