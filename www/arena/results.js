// A contest's results: the table, the differences, the plot and the worst games.

import { button, download, el, svg } from "../dom.js";

/** @import { AgentReport, Estimate, Report } from "../pkg/full.js" */

/** @param {number | string} number */
const withMinus = (number) => String(number).replace("-", "−");
/** @param {number} value */
const figure = (value) => withMinus(value.toFixed(Math.abs(value) < 1 ? 2 : 1));
/** @param {Pick<Estimate, "mean" | "interval">} estimate */
const spread = ({ mean, interval }) => `${figure(mean)} ± ${figure(interval[1] - mean)}`;
/** @param {number} rate */
const percent = (rate) => `${(100 * rate).toFixed(1)}%`;

/**
 * @param {Report} report
 * @param {string} csv
 */
export function results(report, csv) {
  const { agents, differences, caution } = report;
  const isSolved = agents.some((agent) => agent.luck_free);
  const headings = ["Agent", "Mean", ...(isSolved ? ["Luck-free"] : []), "Wins", "Deaths"];
  /** @param {AgentReport} agent */
  const row = (agent) => {
    const cells = [
      spread(agent),
      ...(agent.luck_free ? [spread(agent.luck_free)] : []),
      percent(agent.win_rate),
      percent(agent.death_rate),
    ];
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, agent.name),
      ...cells.map((cell) => el("td", {}, cell)),
    );
  };
  const table = el(
    "table",
    { className: "standings" },
    el(
      "thead",
      {},
      el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading))),
    ),
    el("tbody", {}, ...agents.map(row)),
  );
  const pairs = differences.map(({ first, second, lead }) => {
    const verdict = lead.interval[0] <= 0 && lead.interval[1] >= 0 ? ", which may be luck" : "";
    return el("li", {}, `${first} minus ${second}: ${spread(lead)}${verdict}`);
  });
  const luck = isSolved
    ? " Luck-free estimates the same mean with less noise: best play’s average, minus what the agent’s decisions gave away."
    : "";
  const bins = [
    ...new Set(agents.flatMap(({ histogram }) => histogram.map(([from]) => from))),
  ].sort((a, b) => a - b);
  return [
    el(
      "p",
      { className: "dim small" },
      `${agents[0].games.toLocaleString("en")} games each, on the same caves, with 95% intervals.${luck}`,
    ),
    table,
    ...(caution ? [el("p", { className: "gold" }, caution)] : []),
    el("ul", {}, ...pairs),
    ...agents.map((agent) => details(agent, bins)),
    el(
      "div",
      { className: "row" },
      button("Save CSV", () => download("arena.csv", csv)),
      button("Save JSON", () => download("arena.json", JSON.stringify(report, null, 2))),
    ),
  ];
}

/**
 * @param {AgentReport} agent
 * @param {number[]} bins The hundreds that any agent scored in.
 */
function details(agent, bins) {
  const worst = agent.worst.map(({ cave, score, outcome, forfeit, link }) =>
    el(
      "li",
      {},
      el("a", { href: link }, `Cave ${cave}: ${outcome}, ${withMinus(score)}`),
      forfeit ? ` (${forfeit})` : "",
    ),
  );
  const saving = agent.luck_free_saving;
  return el(
    "div",
    { className: "divided" },
    el("b", {}, agent.name),
    agent.forfeits > 0 && el("span", { className: "bad" }, ` · ${agent.forfeits} forfeited`),
    saving
      ? el(
          "span",
          { className: "dim small" },
          ` · the plain mean needs ${figure(saving)} times the games to be as sure`,
        )
      : undefined,
    bins.length > 1 && plot(agent, bins),
    el("p", { className: "dim small" }, "Worst games"),
    el("ul", { className: "worst" }, ...worst),
  );
}

/**
 * A bar for each hundred points.
 * @param {AgentReport} agent
 * @param {number[]} bins
 */
function plot({ histogram, games, name }, bins) {
  const [counts, step] = [new Map(histogram), 480 / bins.length];
  const bars = bins.flatMap((from, index) => {
    const share = (counts.get(from) ?? 0) / games;
    const [x, height] = [(index + 0.5) * step, share && Math.max(1, 60 * share)];
    const labelled = index % Math.ceil(bins.length / 5) === 0;
    return [
      svg("rect", { x: x - 0.4 * step, width: 0.8 * step, y: 78 - height, height }),
      svg("text", { x, y: 73 - height }, share && step > 36 ? percent(share) : ""),
      svg("text", { x, y: 94 }, labelled ? `${withMinus(from)} to ${withMinus(from + 99)}` : ""),
    ];
  });
  const label = `Scores of ${name}: ${histogram.map(([from, count]) => `${count} from ${from}`).join(", ")}`;
  return svg(
    "svg",
    { viewBox: "0 0 480 100", class: "bars", role: "img", "aria-label": label },
    ...bars,
  );
}
