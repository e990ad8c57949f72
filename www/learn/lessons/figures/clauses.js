// Sentences and clauses: a list of rewrites, a heap of clauses, and a proof as a tree.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { prose, symbols } from "../../../views/parts.js";

/** @import { Resolved, ShownLine } from "../../../pkg/full.js" */
/** @typedef {{literals: string[], source: string, step?: Resolved}} Clause */

/** Only the latest of these are drawn, as there may be hundreds of long ones. */
const [MOST_REWRITES, MOST_RESOLVENTS] = [12, 60];

/** @type {(lines: ShownLine[], step: number) => Clause[]} */
const clausesAt = (lines, step) =>
  lines
    .filter(({ at }) => at <= step)
    .map((line) => ({ ...line, literals: line.text.split(" ∨ ") }));

/** @param {[string, string][]} sentences Each with its name. */
export function knownSentences(sentences) {
  const items = sentences.map(
    ([name, sentence]) =>
      html`<li><span class="dim" translate="no">${name}</span>${symbols(sentence)}</li>`,
  );
  return items.length ? html`<ol class="known">${items}</ol>` : nothing;
}

/**
 * @param {ShownLine[]} lines
 * @param {number} step
 * @param {number[]} named
 */
export function rewritesFigure(lines, step, named) {
  const shown = [...lines.entries()].filter(([, { at }]) => at <= step).slice(-MOST_REWRITES);
  const items = shown.map(
    ([index, { text, source }]) => html`<li class="clause ${named.includes(index) ? "named" : ""}">
      <small>${prose(source)}</small>${guard([text], () => symbols(text))}</li>`,
  );
  return html`<ol class="rewrites">${items}</ol>`;
}

/**
 * @param {ShownLine[]} lines
 * @param {[string, string][]} knowledge
 * @param {number} step
 * @param {number[]} named
 */
export function clausesFigure(lines, knowledge, step, named) {
  const boxes = clausesAt(lines, step).map((clause, index) =>
    box(clause, index, named.includes(index)),
  );
  return html`<div class="centred">${knownSentences(knowledge)}<div class="heap">${boxes}</div></div>`;
}

/**
 * All the clauses at first, and from the first resolvent on, the tree.
 * @param {ShownLine[]} lines
 * @param {[string, string][]} knowledge
 * @param {number} step
 * @param {number[]} named
 */
export function proofFigure(lines, knowledge, step, named) {
  const clauses = clausesAt(lines, step);
  if (!clauses.at(-1)?.step) return clausesFigure(lines, step ? [] : knowledge, step, named);
  return html`<div class="centred">${proofTree(clauses, named.length > 1)}</div>`;
}

/**
 * Each resolvent hangs just below its two parents, so that all three are in sight together. A
 * parent from further up is drawn again.
 * @param {Clause[]} clauses
 * @param {boolean} areParentsNamed Whether the step speaks of the last resolvent's parents too.
 */
export function proofTree(clauses, areParentsNamed) {
  const made = [...clauses.keys()].filter((index) => clauses[index].step).slice(-MOST_RESOLVENTS);
  /** @param {number} index */
  const stepOf = (index) => /** @type {Resolved} */ (clauses[index].step);
  /** @param {number} index Whether the next resolvent is made from this one. */
  const goesOn = (index) => clauses[index + 1]?.step?.parents.includes(index);
  const rows = made.map((index) => {
    const { parents, cancelled } = stepOf(index);
    const isLast = index === clauses.length - 1;
    const isNamed = isLast && areParentsNamed;
    // Resolvents go left and right in turn, which keeps a long proof narrow.
    const [early, late] = parents.toSorted((one, other) => one - other);
    const pair = (index % 2 ? [late, early] : [early, late]).map((parent) =>
      box(clauses[parent], parent, isNamed, isNamed ? cancelled : []),
    );
    const x = !goesOn(index) ? 50 : index % 2 ? 75 : 25;
    return html`<div class="parents">${pair}</div>
      <svg class=${isNamed ? "lit" : ""} viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
        <path d="M25 0C25 6 ${x} 4 ${x} 10M75 0C75 6 ${x} 4 ${x} 10"></path>
      </svg>
      ${goesOn(index) ? nothing : html`<div class="root">${box(clauses[index], index, isLast)}</div>`}`;
  });
  return html`<div class="proof">${rows}</div>`;
}

/**
 * @param {Clause} clause
 * @param {number} index
 * @param {boolean} isNamed
 * @param {string[]} cancelled
 */
function box({ literals, source }, index, isNamed, cancelled = []) {
  const parts = literals.map((literal, place) => {
    const written = symbols(literal);
    return html`${place ? " ∨ " : ""}${cancelled.includes(literal) ? html`<mark>${written}</mark>` : written}`;
  });
  return html`<div class="clause ${isNamed ? "named" : ""}">
    <small><b>${index + 1}</b> · ${prose(source)}</small><span translate="no">${parts.length ? parts : symbols("□")}</span>
  </div>`;
}
