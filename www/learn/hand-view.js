// Resolution by hand: the clauses to pick from, and the resolvent that is being made.

import { html, nothing } from "lit-html";
import { button, symbols } from "../views/parts.js";
import { told } from "./told.js";

/** @import { ByHand } from "../pkg/full.js" */
/** @import { Learn } from "./actions.js" */

/** @param {string[]} literals */
const clause = (literals) => symbols(literals.join(" ∨ ") || "□");

/**
 * @param {ByHand} sheet
 * @param {Learn} learn
 */
export function handStage({ lines, done, isWon }, learn) {
  const items = lines.map(({ literals, source }, index) => {
    const label = html`<i>${index + 1}</i>${clause(literals)}<span class="dim small">${source}</span>`;
    const isLatest = done.length > 0 && index === lines.length - 1;
    const isPressed = learn.state.picked.includes(index);
    return html`<li class=${isLatest ? "current" : ""}>${button(label, () => isWon || learn.pick(index), { isPressed })}</li>`;
  });
  return html`<ol class="lines pickable">${items}</ol>`;
}

/**
 * @param {ByHand} sheet
 * @param {Learn} learn
 */
export function handWords({ words, lines, hint, isRight, isWon }, learn) {
  const { hints, picked, tried } = learn.state;
  if (hints && hint && `${picked}` === `${hint.pair}`) return told(hint.words[hints - 1], "gold");
  if (picked.length === 2 && !tried) {
    const pair = picked.map((line) => lines[line]?.literals.join(" ∨ ")).join(" with ");
    const rest =
      " If a symbol has a ¬ in one and none in the other, that pair cancels. Tap each literal that is left, to keep it.";
    return told({ lead: `Resolve ${pair}.`, rest });
  }
  return told(words, isWon || isRight ? "good" : isRight === false ? "bad" : "");
}

/**
 * @param {ByHand} sheet
 * @param {Learn} learn
 */
export function handControls({ lines, done, hint, isWon }, learn) {
  const { picked, kept, hints } = learn.state;
  const literals = [...new Set(picked.flatMap((index) => lines[index]?.literals ?? []))];
  const chips = literals.map((literal) =>
    button(symbols(literal), () => learn.keep(literal), { isPressed: kept.includes(literal) }),
  );
  const resolvent = html`<div class="row wrap resolvent" role="group" aria-label="The literals to keep">
    <span class="dim">Keep</span>${chips}
    <span class="grow">${kept.length ? html`→ ${clause(literals.filter((literal) => kept.includes(literal)))}` : html`<span class="dim small">Nothing is kept so far.</span>`}</span>
  </div>`;
  const next = picked.length ? "Pick one more" : "Pick two clauses";
  const last = isWon
    ? button("Restart", () => learn.restart(), { isSudden: true })
    : picked.length === 2
      ? button("Check", () => learn.check(), { kind: "main" })
      : html`<span class="dim">${next}</span>`;
  return html`${picked.length === 2 ? resolvent : nothing}
    <div class="row">
      ${button("Back", () => learn.back(), { isIdle: !done.length && !picked.length })}
      ${button(hints === 1 ? "More help" : "Hint", () => learn.hint(), { isIdle: !hint })}
      <span class="grow"></span>${last}
    </div>`;
}
