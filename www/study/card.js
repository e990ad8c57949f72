// What the cards share that ask the worker about the present position.

import { Cancelled } from "../background.js";
import { button, cause, el, fill, loadStyle } from "../dom.js";

await loadStyle(new URL("study.css", import.meta.url));

/**
 * Makes a function that shows the answer to its latest question, and drops any to earlier ones.
 * Asking the same again does nothing, and asking nothing only drops them.
 * @template Answer
 * @param {HTMLElement} body
 * @param {(answer: Answer) => void} show
 * @param {(error: unknown) => void} [fail]
 */
export function latestAnswer(body, show, fail = (error) => fill(body, el("p", {}, cause(error)))) {
  let latest = "";
  /**
   * @param {string} [question] Tells questions apart.
   * @param {() => Promise<Answer>} [ask]
   */
  return async (question = "", ask = undefined) => {
    if (question === latest) return;
    latest = question;
    body.ariaBusy = String(Boolean(ask));
    if (!ask) return;
    try {
      const answer = await ask();
      if (latest === question) show(answer);
    } catch (error) {
      if (latest === question && error instanceof Cancelled) latest = "";
      else if (latest === question) fail(error);
    }
    if (latest === question || !latest) body.ariaBusy = "false";
  };
}

/**
 * A row of buttons of which one is pressed.
 * @param {{title: string, current: boolean, choose: () => void}[]} options
 */
export function choices(options) {
  const buttons = options.map(({ title, current, choose }) =>
    Object.assign(button(title, choose), { ariaPressed: String(current) }),
  );
  return el("div", { className: "choices" }, ...buttons);
}

/**
 * Refills a card, and keeps the keyboard's focus on the button of the same name.
 * @param {HTMLElement} body
 * @param {...import("../dom.js").Child} children
 */
export function refill(body, ...children) {
  const focused = body.contains(document.activeElement) && document.activeElement?.textContent;
  fill(body, ...children);
  [...body.querySelectorAll("button")].find(({ textContent }) => textContent === focused)?.focus();
}
