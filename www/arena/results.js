// A contest's results: the table, the differences, the plot and the worst games.

import { button, download, el, svg } from "../dom.js";

/** @import { Report, WordedAgent, WordedReport } from "../pkg/full.js" */

/**
 * @param {WordedReport} worded What is shown.
 * @param {Report} report What Save JSON saves.
 * @param {string} csv
 */
export function results({ introduction, headings, agents, caution, differences }, report, csv) {
  return [
    el("p", { className: "dim small" }, introduction),
    table(headings, agents),
    ...(caution ? [el("p", { className: "gold" }, caution)] : []),
    el("ul", {}, ...differences.map((difference) => el("li", {}, difference))),
    ...agents.map(details),
    el(
      "div",
      { className: "row" },
      button("Save CSV", () => download("arena.csv", csv)),
      button("Save JSON", () => download("arena.json", JSON.stringify(report, null, 2))),
    ),
  ];
}

/**
 * @param {string[]} headings
 * @param {WordedAgent[]} agents
 */
function table(headings, agents) {
  const head = headings.map((heading) => el("th", { scope: "col" }, heading));
  const rows = agents.map(({ name, figures }) =>
    el("tr", {}, el("th", { scope: "row" }, name), ...figures.map((text) => el("td", {}, text))),
  );
  return el(
    "table",
    { className: "standings" },
    el("thead", {}, el("tr", {}, ...head)),
    el("tbody", {}, ...rows),
  );
}

/** @param {WordedAgent} agent */
function details(agent) {
  const worst = agent.worst.map(({ result, forfeit, link }) =>
    el("li", {}, el("a", { href: link }, result), forfeit ? ` (${forfeit})` : ""),
  );
  return el(
    "div",
    { className: "divided" },
    el("b", {}, agent.name),
    agent.forfeits ? el("span", { className: "bad" }, ` · ${agent.forfeits}`) : undefined,
    agent.saving ? el("span", { className: "dim small" }, ` · ${agent.saving}`) : undefined,
    agent.bars.length > 1 && plot(agent),
    el("p", { className: "dim small" }, "Worst games"),
    el("ul", { className: "worst" }, ...worst),
  );
}

/**
 * A bar for each hundred points.
 * @param {WordedAgent} agent
 */
function plot({ bars, plot_description }) {
  const step = 480 / bars.length;
  const shapes = bars.flatMap(({ range, share, percent }, index) => {
    const [x, height] = [(index + 0.5) * step, share && Math.max(1, 60 * share)];
    const labelled = index % Math.ceil(bars.length / 5) === 0;
    return [
      svg("rect", { x: x - 0.4 * step, width: 0.8 * step, y: 78 - height, height }),
      svg("text", { x, y: 73 - height }, share && step > 36 ? percent : ""),
      svg("text", { x, y: 94 }, labelled ? range : ""),
    ];
  });
  return svg(
    "svg",
    { viewBox: "0 0 480 100", class: "bars", role: "img", "aria-label": plot_description },
    ...shapes,
  );
}
