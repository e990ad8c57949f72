// The AND-OR graph of chaining. A rule is a small circle, with a line from each of its premises.

import { html, svg } from "lit-html";
import { symbols } from "../../../views/parts.js";

/** @import { Stage } from "../../../pkg/full.js" */
/** @typedef {{x: number, y: number}} Point In hundredths of the figure. */

/** A lone symbol stands a little aside, level by level, so that no line runs through it. */
const SWAY = [0, -5, 22, -18, 8];
const SIGNS = { unknown: "", waiting: "…", proved: "✓", failed: "✗" };

/**
 * @param {Extract<Stage, {method: "chaining"}>} stage
 * @param {import("../../course.js").Moment} moment
 */
export function graphFigure({ nodes, rules, frames }, { step, named: lit }) {
  const { states, counts, current, listTitle, list } = frames[step];
  const top = Math.max(1, ...nodes.map(({ level }) => level));
  const points = nodes.map((node) => {
    const row = nodes
      .filter(({ level }) => level === node.level)
      .sort((one, other) => one.name.localeCompare(other.name));
    const sway = row.length === 1 ? SWAY[node.level % SWAY.length] : 0;
    return {
      x: (100 * (row.indexOf(node) + 0.5)) / row.length + sway,
      y: 93 - (86 * node.level) / top,
    };
  });
  const joints = rules.map(({ premises, conclusion }) => {
    /** @param {"x" | "y"} axis */
    const middle = (axis) => {
      const below =
        premises.reduce((sum, premise) => sum + points[premise][axis], 0) / premises.length;
      // Nearer to the premises, which leaves room for the arrow.
      return 0.7 * below + 0.3 * points[conclusion][axis];
    };
    const isLoop = premises.some((premise) => nodes[premise].level >= nodes[conclusion].level);
    return { x: Math.max(5, middle("x") - (isLoop ? 20 : 0)), y: middle("y") };
  });
  // A rule that would lie on a symbol or on an earlier rule steps aside.
  joints.forEach((joint, rule) => {
    const others = [...points, ...joints.slice(0, rule)];
    const isFree = (/** @type {number} */ x) =>
      x > 3 &&
      x < 97 &&
      others.every((it) => Math.abs(it.x - x) > 10 || Math.abs(it.y - joint.y) > 11);
    joint.x =
      [0, 6, -6, 12, -12, 18, -18, 26, -26, 36, -36].map((step) => joint.x + step).find(isFree) ??
      joint.x;
  });
  /** @type {(from: Point, to: Point, kind: string) => unknown} */
  const line = (from, to, kind) =>
    svg`<line class=${kind} x1="${from.x}%" y1="${from.y}%" x2="${to.x}%" y2="${to.y}%"></line>`;
  const edges = rules.map(({ premises, conclusion }, rule) => {
    const kind = lit.includes(rule) ? "lit" : "";
    return [
      premises.map((premise) => line(points[premise], joints[rule], kind)),
      line(joints[rule], points[conclusion], `${kind} concludes`),
    ];
  });
  /** @param {Point} point */
  const at = ({ x, y }) => `left:${x}%;top:${y}%`;
  return html`<div class="chaining">
    <div class="and-or" style="min-height:${3.4 * top}em">
      <svg aria-hidden="true">
        <marker id="arrow-head" markerUnits="userSpaceOnUse" markerWidth="16" markerHeight="16" refX="46" refY="8" orient="auto"><path d="M0 0L16 8L0 16Z"></path></marker>
        ${edges}
      </svg>
      ${joints.map((joint, rule) => html`<span class="joint ${lit.includes(rule) ? "named" : ""}" style=${at(joint)}>${counts[rule]}</span>`)}
      ${nodes.map(({ name }, node) => html`<span class="symbol ${states[node]} ${node === current ? "named" : ""}" style=${at(points[node])}>${symbols(name)}<i>${SIGNS[states[node]]}</i></span>`)}
    </div>
    <p class="agenda"><span class="dim">${listTitle}</span>${list.length ? list.map((name) => html`<span class="node">${symbols(name)}</span>`) : "none"}</p>
  </div>`;
}
