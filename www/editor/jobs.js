// The editor's side of the worker.

import { isRefusal } from "../core/errors.js";
import { blankCave, caveText, linkToCave, paintCave, resizeCave, viewCave } from "../pkg/full.js";

/** @import { EditorView, GameKind, Square } from "../pkg/full.js" */

/**
 * A text that is half typed is no failure.
 * @param {string} text
 * @returns {{view?: EditorView, problem?: string}}
 */
function draw(text) {
  try {
    return { view: viewCave(text) };
  } catch (error) {
    if (isRefusal(error)) return { problem: error.message };
    throw error;
  }
}

export const jobs = {
  editorBlank: blankCave,
  editorDraw: draw,
  editorLink: linkToCave,
  editorResize: resizeCave,
  /** @type {(text: string, tool: string, squares: Square[], isStroke: boolean) => string} */
  editorPaint: (text, tool, squares, isStroke) =>
    squares.reduce((painted, { x, y }) => paintCave(painted, tool, x, y, isStroke), text),
  /** @type {(source: string, seed: number) => {text: string, game?: GameKind, problem?: string}} */
  editorImport(source, seed) {
    const text = caveText(source, seed);
    const { view, problem } = draw(text);
    return { text, game: view?.game, problem };
  },
};
