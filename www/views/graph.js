import { html, svg } from "lit-html";

/** @import { GraphPoint } from "../pkg/full.js" */

const [WIDTH, HEIGHT] = [400, 130];
const MARGIN = { left: 58, right: 10, top: 10, bottom: 22 };
const ZERO = { value: 0, text: "0" };

/**
 * A value, move by move. Pointing at it goes to that move, as the timeline does.
 * @param {object} plot
 * @param {string} plot.measure
 * @param {GraphPoint[]} plot.points
 * @param {Map<number, string>} plot.marks The class of each point that gets a dot.
 * @param {number} plot.at
 * @param {(at: number) => void} onPick
 */
export function graph({ measure, points, marks, at }, onPick) {
  const [last, values] = [points.length - 1, points.map(({ value }) => value)];
  const lowest = points.reduce((one, other) => (other.value < one.value ? other : one), ZERO);
  const highest = points.reduce((one, other) => (other.value > one.value ? other : one), ZERO);
  const [wide, tall] = [WIDTH - MARGIN.left - MARGIN.right, HEIGHT - MARGIN.top - MARGIN.bottom];
  const x = (/** @type {number} */ move) => MARGIN.left + (move * wide) / last;
  const y = (/** @type {number} */ value) =>
    MARGIN.top + ((highest.value - value) * tall) / (highest.value - lowest.value || 1);
  const line = values.map((value, move) => `${x(move)},${y(value)}`).join(" ");
  /** @param {MouseEvent & {currentTarget: Element}} event */
  const onClick = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick(
      Math.max(0, Math.round(((((clientX - left) / width) * WIDTH - MARGIN.left) / wide) * last)),
    );
  };
  return html`<figure class="plot">
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" class="graph" role="img" @click=${onClick}
      aria-label="${measure}, from ${points[0].text} to ${points[last].text}">
      <polygon points="${x(0)},${y(0)} ${line} ${x(last)},${y(0)}" />
      <line class="zero" x1=${x(0)} x2=${x(last)} y1=${y(0)} y2=${y(0)} />
      <polyline points=${line} />
      <line x1=${x(at)} x2=${x(at)} y1=${MARGIN.top} y2=${MARGIN.top + tall} />
      ${[...marks].map(([move, tone]) => svg`<circle class=${tone} cx=${x(move)} cy=${y(values[move])} r="4.5" />`)}
      ${[highest, lowest].map(({ value, text }) => svg`<text x=${MARGIN.left - 8} y=${y(value) + 4} text-anchor="end">${text}</text>`)}
      <text x=${x(0)} y=${HEIGHT - 5}>start</text>
      <text x=${x(last)} y=${HEIGHT - 5} text-anchor="end">move ${last}</text>
    </svg>
    <figcaption class="dim small">${measure} after move ${at}: ${points[at]?.text}</figcaption>
  </figure>`;
}
