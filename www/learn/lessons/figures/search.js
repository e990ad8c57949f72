// The searches for a model: DPLL as a growing tree, and WalkSAT as a row of values.

import { html, nothing } from "lit-html";
import { symbols } from "../../../views/parts.js";

/** @import { ShownNode, Stage } from "../../../pkg/full.js" */

/** @type {Record<string, string>} */
const ENDS = { conflict: "✗ dead end", model: "✓ model" };

/**
 * @param {Extract<Stage, {method: "dpll"}>} stage
 * @param {import("../../course.js").Moment} moment
 */
export function searchFigure({ clauses, nodes }, { step, named: lit }) {
  const grown = nodes.slice(0, step);
  const [path, truths, falsehoods] = [new Set(), new Set(), new Set()];
  for (let at = grown.length - 1; at >= 0; at = grown[at].parent ?? -1) {
    path.add(at);
    truths.add(grown[at].literals[0]);
    falsehoods.add(grown[at].literals[1]);
  }
  return html`<div class="search">
    ${clauseList(clauses, truths, (literal) => falsehoods.has(literal), lit)}
    <div class="tree" tabindex="0" role="group" aria-label="The search">${grown.length ? tree(grown, path) : nothing}</div>
  </div>`;
}

/**
 * @param {Extract<Stage, {method: "walk"}>} stage
 * @param {import("../../course.js").Moment} moment
 */
export function walkFigure({ clauses, frames }, { step, named: lit }) {
  const [truths, before] = [new Set(frames[step]), frames[step - 1] ?? frames[step]];
  const values = frames[step].map(
    (literal, place) =>
      html`<li class="node ${literal === before[place] ? "" : "named"}">${symbols(literal)}</li>`,
  );
  return html`<div class="search">
    ${clauseList(clauses, truths, (literal) => !truths.has(literal), lit)}
    <ul class="values" tabindex="0" aria-label="The values">${values}</ul>
  </div>`;
}

/**
 * @param {string[][]} clauses
 * @param {Set<string>} truths
 * @param {(literal: string) => boolean} isFalse
 * @param {number[]} lit
 */
function clauseList(clauses, truths, isFalse, lit) {
  const items = clauses.map((literals, index) => {
    const parts = literals.map((literal, place) => {
      const written = symbols(literal);
      const marked = truths.has(literal)
        ? html`<b class="good">${written}</b>`
        : isFalse(literal)
          ? html`<span class="false">${written}</span>`
          : written;
      return html`${place ? " ∨ " : ""}${marked}`;
    });
    const isTrue = literals.some((literal) => truths.has(literal));
    return html`<li class=${lit.includes(index) ? "named" : ""}><i>${index + 1}</i><span translate="no">${parts.length ? parts : "□"}</span>
      <span class=${isTrue ? "good" : "bad"}>${isTrue ? "✓" : literals.every(isFalse) ? "✗" : ""}</span></li>`;
  });
  return html`<ol class="lines" tabindex="0" aria-label="Clauses">${items}</ol>`;
}

/**
 * @param {ShownNode[]} nodes
 * @param {Set<number>} path From the root to the latest node.
 */
function tree(nodes, path) {
  /** @type {number[][]} The root's come first, and then each node's. */
  const children = [[], ...nodes.map(() => [])];
  for (const [index, { parent = -1 }] of nodes.entries()) children[parent + 1].push(index);

  /** @param {number} index */
  const chip = (index) => {
    const { kind, literals } = nodes[index];
    const state = index === nodes.length - 1 ? "named" : path.has(index) ? "" : "left";
    return html`<span class="node ${kind} ${state}">${ENDS[kind] ?? html`${symbols(literals[0])} <small>${kind}</small>`}</span>`;
  };
  /**
   * A run of forced steps is one column, which forks at a guess.
   * @type {(firsts: number[]) => unknown}
   */
  const fork = (firsts) => {
    const branches = firsts.map((first) => {
      const run = [first];
      let next = children[first + 1];
      for (; next.length === 1 && nodes[next[0]].kind !== "guess"; next = children[next[0] + 1])
        run.push(next[0]);
      return html`<div class="branch">${run.map(chip)}${next.length ? fork(next) : nothing}</div>`;
    });
    return html`<div class="fork">${branches}</div>`;
  };
  return fork(children[0]);
}
