// Resolution by hand: the clauses to pick from, and the resolvent that is being made.

import { html, nothing } from "lit-html";
import { button, prose, symbols } from "../../views/parts.js";
import { told } from "../told.js";
import { proofTree } from "./figures/clauses.js";

/** @import { ByHand, HandLine } from "../../pkg/full.js" */
/** @import { Learn } from "../actions.js" */

/** @param {string[]} literals */
const clause = (literals) => symbols(literals.join(" ∨ ") || "□");

/**
 * @param {HandLine[]} lines
 * @param {Learn} learn
 * @param {boolean} isIdle
 */
export function clausesToPick(lines, learn, isIdle) {
  const items = lines.map(({ literals, source }, index) => {
    const label = html`<i>${index + 1}</i>${clause(literals)}<span class="dim small">${prose(source)}</span>`;
    const { picked } = learn.state;
    const isNamed = picked.length
      ? picked.at(-1) === index
      : lines[index].step && index === lines.length - 1;
    return html`<li class=${isNamed ? "named" : ""}>${button(label, () => learn.hand.pick(index), { isPressed: picked.includes(index), isIdle })}</li>`;
  });
  return html`<ol class="lines pickable">${items}</ol>`;
}

/**
 * @param {ByHand} sheet
 * @param {Learn} learn
 */
export function handFigure({ lines, done, isWon }, learn) {
  return html`<div class="by-hand">${clausesToPick(lines, learn, isWon)}
    <div class="grown" tabindex="0" role="group" aria-label="Your proof as a tree">
      ${done.length ? proofTree(lines, true) : html`<p class="dim">Your proof will grow here.</p>`}
    </div></div>`;
}

/**
 * @param {ByHand} sheet
 * @param {Learn} learn
 */
export function handWords({ words, lines, hint, isRight, isWon }, learn) {
  const [{ picked, tried }, hints] = [learn.state, learn.hand.hintsShown];
  if (hints && hint) {
    const { lead, rest } = hint.words[hints - 1];
    return told(
      { lead, rest: `${rest} Press Hint again ${hints > 1 ? "to add this line" : "for more"}.` },
      learn,
      "gold",
    );
  }
  if (picked.length === 2 && !tried) {
    const pair = picked.map((line) => lines[line]?.literals.join(" ∨ ")).join(" with ");
    const rest =
      " If a symbol has a ¬ in one and none in the other, that pair cancels. Tap each literal that is left, to keep it.";
    return told({ lead: `Resolve ${pair}.`, rest }, learn);
  }
  return told(words, learn, isWon || isRight ? "good" : isRight === false ? "bad" : "");
}

/**
 * @param {HandLine[]} lines
 * @param {Learn} learn
 */
export function literalsToKeep(lines, learn) {
  const isWon = lines.some(({ literals }) => !literals.length);
  const { picked, kept } = learn.state;
  const literals = [...new Set(picked.flatMap((index) => lines[index]?.literals ?? []))];
  const chips = literals.map((literal) =>
    button(symbols(literal), () => learn.hand.keep(literal), { isPressed: kept.includes(literal) }),
  );
  const resolvent = kept.length
    ? html`→ ${clause(literals.filter((literal) => kept.includes(literal)))}`
    : html`<span class="dim small">none yet</span>`;
  const next = isWon ? "" : picked.length ? "Pick one more clause." : "Pick two clauses.";
  const isPair = picked.length === 2;
  return html`<div class="resolvent" role="group" aria-label="The literals to keep">
      ${isPair ? html`<span class="dim">Keep</span>${chips}<span>${resolvent}</span>` : html`<span class="dim">${next}</span>`}
    </div>`;
}

/**
 * @param {ByHand} sheet
 * @param {Learn} learn
 */
export function handControls({ done, hint }, learn) {
  const { picked } = learn.state;
  const isPair = picked.length === 2;
  const onwards = button("Next lesson", () => learn.step(), { isIdle: Boolean(hint) });
  return html`${button("Back", () => learn.back(), { isIdle: !done.length && !picked.length })}
    ${button("Restart", () => learn.hand.restart(), { isIdle: !done.length })}
    ${button("Hint", () => learn.hand.hint(), { isIdle: !hint })}
    ${button("Check", () => learn.hand.check(), { kind: isPair ? "main" : "", isIdle: !isPair })}
    ${learn.neighbour(1) ? onwards : nothing}`;
}
