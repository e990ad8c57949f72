import { el, svg } from "../dom.js";

/** @import { GraphPoint } from "../pkg/full.js" */

const [WIDTH, HEIGHT, MARGIN] = [480, 110, 8];

/**
 * A value, move by move. Pointing at it goes to that move, as the timeline does.
 * @param {string} measure
 * @param {GraphPoint[]} points
 * @param {Map<number, string>} marks The class of each point that gets a dot.
 * @param {(at: number) => void} onPick
 */
export function graph(measure, points, marks, onPick) {
  const values = points.map(({ value }) => value);
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const x = (/** @type {number} */ at) =>
    MARGIN + (at * (WIDTH - 2 * MARGIN)) / (points.length - 1);
  const y = (/** @type {number} */ value) =>
    MARGIN + ((high - value) * (HEIGHT - 2 * MARGIN)) / (high - low);
  const line = values.map((value, at) => `${x(at)},${y(value)}`).join(" ");
  const cursor = svg("line", { class: "cursor", y1: 0, y2: HEIGHT });
  const label = `${measure}, from ${points[0].text} to ${points.at(-1)?.text}`;
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: "graph", role: "img", "aria-label": label },
    svg("polygon", { points: `${x(0)},${y(0)} ${line} ${x(points.length - 1)},${y(0)}` }),
    svg("line", { class: "zero", x1: 0, x2: WIDTH, y1: y(0), y2: y(0) }),
    svg("polyline", { points: line }),
    cursor,
    ...[...marks].map(([at, tone]) =>
      svg("circle", { class: tone, cx: x(at), cy: y(values[at]), r: 4.5 }),
    ),
  );
  plot.addEventListener("click", ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    onPick(Math.round(((clientX - left) / width) * (points.length - 1)));
  });
  const caption = el("figcaption", { className: "dim small" });
  return {
    element: el("figure", { className: "plot" }, plot, caption),
    /** @param {number} at */
    moveCursor(at) {
      for (const end of ["x1", "x2"]) cursor.setAttribute(end, String(x(at)));
      caption.textContent = `${measure} after move ${at}: ${points[at]?.text ?? ""}`;
    },
  };
}
