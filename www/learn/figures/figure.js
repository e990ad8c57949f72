// The figure of a lesson at one step. Whatever the step speaks of has the class `named`, and is
// kept in sight.

import { caveFigure, oddsFigure } from "./cave.js";
import { clausesFigure, proofFigure, rewritesFigure } from "./clauses.js";
import { graphFigure } from "./graph.js";
import { plotFigure } from "./plot.js";
import { searchFigure, walkFigure } from "./search.js";
import { tableFigure } from "./table.js";
import { worldsFigure } from "./worlds.js";

/**
 * @param {import("../../pkg/full.js").Lesson} lesson
 * @param {import("../actions.js").Learn} learn
 * @param {HTMLCanvasElement} canvas
 * @param {(asked: [number, string]) => unknown} showProof
 */
export function figure({ stage, steps, knowledge }, learn, canvas, showProof) {
  const step = learn.stepShown;
  const named = steps[step].lines;
  switch (stage.method) {
    case "worlds":
      return worldsFigure(stage, knowledge, step);
    case "table":
      return tableFigure(stage, knowledge.length, step);
    case "cnf":
      return rewritesFigure(stage.lines, step, named);
    case "resolution":
      return proofFigure(stage.lines, knowledge, step, named);
    case "saturation":
      return clausesFigure(stage.lines, step ? [] : knowledge, step, named);
    case "chaining":
      return graphFigure(stage, step, named);
    case "dpll":
      return searchFigure(stage, step, named);
    case "walk":
      return walkFigure(stage, step, named);
    case "hardRegion":
      return plotFigure(learn.state.trials, stage.spans[step]);
    case "cave":
      return caveFigure(stage.frames[step], canvas, showProof);
    case "odds":
      return oddsFigure(stage, step, canvas);
  }
}
