// A game tree, with the book's triangles: MAX's point up, and MIN's point down.

import { html, nothing, svg } from "lit-html";

/** @import { DrawnNode, Stage } from "../../../pkg/full.js" */

const SHAPES = {
  max: "M0-10 11 8H-11Z",
  min: "M0 10 11-8H-11Z",
  chance: "M9 0A9 9 0 0 1-9 0 9 9 0 0 1 9 0Z",
  leaf: "M-5-5H5V5H-5Z",
};
const NAMES = { max: "MAX", min: "MIN", chance: "chance", leaf: "leaf" };

/**
 * @param {Extract<Stage, {method: "tree"}>} stage
 * @param {import("../../course.js").Moment} moment
 */
export function treeFigure({ nodes, board }, { canvas, learn }) {
  return html`<div class="game-tree-figure">
    ${board ? html`<div class="stage">${canvas}</div>` : nothing}
    ${treePicture(nodes, (step) => learn.seek(step), Boolean(board))}
  </div>`;
}

/**
 * @param {DrawnNode[]} nodes
 * @param {(step: number) => void} [seek] A tap on a node goes to its step.
 * @param {boolean} [isRootAbove] The root then stands above the picture's box, beside a position.
 */
export function treePicture(nodes, seek, isRootAbove = false) {
  const first = Number(isRootAbove);
  const rows = Math.max(...nodes.map(({ row }) => row)) + 1 - first;
  const widest = Math.max(...nodes.map(({ row }) => nodes.filter((it) => it.row === row).length));
  /** @param {DrawnNode} node */
  const place = ({ across, row }) => [
    `${100 * across}%`,
    `${row < first ? -16 : (100 * (row - first + 0.5)) / rows}%`,
  ];
  const edges = nodes.map((node) => {
    if (node.parent === undefined) return nothing;
    const [[x1, y1], [x2, y2]] = [place(nodes[node.parent]), place(node)];
    return svg`<line class="${node.state} ${node.isChosen ? "chosen" : ""}" x1=${x1} y1=${y1} x2=${x2} y2=${y2}></line>`;
  });
  const drawn = nodes.map((node) => {
    const [{ kind, state, label, value, bounds, isFolded, step }, [x, y]] = [node, place(node)];
    return svg`<svg x=${x} y=${y} class="${kind} ${state}" @click=${() => seek?.(step)}>
      <circle r="1.3em"></circle>
      <svg x="-0.9em" y="-0.9em" width="1.8em" height="1.8em" viewBox="-12 -12 24 24">
        ${isFolded ? svg`<path class="fold" d="M9 2h7M9 6h7M9-2h7"></path>` : nothing}<path d=${SHAPES[kind]}></path>
      </svg>
      <text y="-1em">${label}</text>
      <text y="1.7em" class="value ${state === "current" ? "named" : ""}">${state === "pruned" ? "✗" : value}</text>
      ${bounds ? svg`<text class="bounds" text-anchor=${["start", "middle", "end"][Math.floor(3 * node.across)]} dx="${Math.floor(3 * node.across) - 1}em" y="2.8em">${bounds}</text>` : nothing}
    </svg>`;
  });
  const description = nodes.map(
    ({ row, kind, label, value, state }) =>
      `depth ${row}: ${label} ${NAMES[kind]} ${state === "pruned" ? state : value}`,
  );
  return html`<svg class="game-tree ${seek ? "live" : ""}" role="img" translate="no" style="--rows:${rows};--widest:${widest}"
    aria-label="The tree, each node before its children. ${description.join("; ")}">${edges}${drawn}</svg>`;
}
