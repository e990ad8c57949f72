import { Cancelled } from "./background.js";

/** @import { Said } from "./pkg/wumpus.js" */
/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`The page has no #${id}.`);
  return /** @type {T} */ (/** @type {Element} */ (found));
}

/**
 * Makes an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [className]
 */
export function button(label, onclick, className = "") {
  return el("button", { type: "button", onclick, className }, label);
}

/** @param {Said} sentence */
export function said(sentence, className = "") {
  return [el("b", { className }, sentence.lead), sentence.rest];
}

/**
 * Loads a style sheet that the first screen does not need.
 * @param {URL} url
 */
export function loadStyle(url) {
  return new Promise((done) => {
    document.head.append(
      el("link", { rel: "stylesheet", href: url.href, onload: done, onerror: done }),
    );
  });
}

/**
 * @param {string} name
 * @param {Blob | string} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/**
 * An error's message, as a sentence.
 * @param {unknown} error
 */
export function cause(error) {
  const message = error instanceof Error ? error.message : String(error);
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.!?]$/.test(message) ? "" : ".");
}

/**
 * Why a request was refused. A trap is no refusal, and is thrown on for the page to recover from.
 * @param {unknown} error
 */
export function refusal(error) {
  if (error instanceof WebAssembly.RuntimeError) throw error;
  return cause(error);
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => fill(byId("toast")), 2500 + 40 * text.length);
}

/**
 * Does what a person asked for, and tells them if it could not be done.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  fill(byId("toast"));
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Cancelled)) toast(refusal(error));
  }
}
