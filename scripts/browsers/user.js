// What a user does and sees, in terms of the few things that every driver can do.

import { writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} visit
 * @property {(expression: string) => Promise<any>} evaluate Its value must be plain data.
 * @property {(x: number, y: number, count: number) => Promise<unknown>} click
 * @property {(text: string) => Promise<unknown>} type
 * @property {(keys: string[]) => Promise<unknown>} press The keys are held down together.
 * @property {() => Promise<Uint8Array>} screenshot
 * @property {() => Promise<unknown>} stop
 */
/**
 * @typedef {object} Browser
 * @property {string} name
 * @property {string[]} packages Debian's.
 * @property {() => boolean} isInstalled
 * @property {() => Promise<Driver>} start
 */

const PATIENCE = 30_000;

/**
 * Tries until it gets something, and gives that.
 * @template T
 * @param {string} hope
 * @param {() => Promise<T>} attempt
 */
export async function until(hope, attempt) {
  const deadline = Date.now() + PATIENCE;
  let cause;
  while (Date.now() < deadline) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    await sleep(100);
  }
  throw new Error(`Waited in vain until ${hope}${cause ? ` (${cause})` : ""}`);
}

/**
 * Runs in the page. Scrolls to the control with this name or selector, and says where it is,
 * if a click would reach it.
 * @param {string} name
 */
function locate(name) {
  const isSelector = /^[#.[a-z]/.test(name);
  for (const element of document.querySelectorAll(
    isSelector ? name : "a, button, label, summary",
  )) {
    const label = element.getAttribute("aria-label") ?? element.textContent?.trim();
    if (!(isSelector || label === name) || element.matches(":disabled, [aria-disabled=true]"))
      continue;
    element.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (element.contains(document.elementFromPoint(x, y))) return { x, y, width, height };
  }
}

export class User {
  /**
   * @param {Driver} driver
   * @param {import("./site.js").Site} site
   */
  constructor(driver, site) {
    this.driver = driver;
    this.site = site;
  }

  /**
   * Loads the page afresh.
   * @param {string} link
   */
  async open(link) {
    for (const url of ["about:blank", this.site.url + link]) {
      await this.driver.visit(url);
      const start = url.split(/[?#]/)[0];
      await this.waitUntil(`${url} loads`, (start) => location.href.startsWith(start), start);
    }
  }

  /**
   * @template T
   * @param {string} hope
   * @param {(argument: string) => T} look It runs in the page.
   * @returns {Promise<NonNullable<T>>}
   */
  waitUntil(hope, look, argument = "") {
    return until(hope, () => this.driver.evaluate(`(${look})(${JSON.stringify(argument)})`));
  }

  /** @param {RegExp} words */
  sees(words) {
    return this.waitUntil(
      `the page says ${words}`,
      // biome-ignore lint/performance/useDomNodeTextContent: Hidden text must not count.
      (source) => new RegExp(source, "i").test(document.body.innerText),
      words.source,
    );
  }

  /** @param {string} box The selector of a text box, which is about to hold something. */
  textIn(box) {
    /** @param {string} box */
    const read = (box) => /** @type {HTMLInputElement} */ (document.querySelector(box)).value;
    return this.waitUntil(`${box} has text`, read, box);
  }

  /** @param {string} name A control's name, which starts with a capital, or a selector. */
  async click(name, count = 1) {
    const { x, y } = await this.waitUntil(`${name} can be clicked`, locate, name);
    await this.driver.click(x, y, count);
  }

  /**
   * Clicks a square of a 4×4 board.
   * @param {number} column
   * @param {number} row
   */
  async clickSquare(column, row) {
    const { x, y, width, height } = await this.waitUntil(
      "the board shows",
      locate,
      ".stage canvas",
    );
    const cell = Math.min(width, height) / 4;
    await this.driver.click(
      Math.round(x + (column - 2.5) * cell),
      Math.round(y - (row - 2.5) * cell),
      1,
    );
  }

  /** @param {string} file */
  async saveScreenshot(file) {
    await writeFile(file, await this.driver.screenshot());
  }

  /** @param {...string} keys They are held down together. */
  press(...keys) {
    return this.driver.press(keys);
  }

  /**
   * Types over what a text box holds.
   * @param {string} box
   * @param {string} text
   */
  async fill(box, text) {
    await this.click(box);
    await this.press("Control", "a");
    await this.driver.type(text);
  }
}
