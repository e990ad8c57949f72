/** @import { EditorView, GameKind, Square } from "../pkg/full.js" */
/**
 * @typedef {object} EditorState
 * @property {GameKind} game Whose draft this is, whatever its text says.
 * @property {string} text
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} isStored
 * @property {string} tool
 * @property {EditorView} [view] Of the last text that could be drawn.
 * @property {string} [problem] Why the text cannot be drawn.
 * @property {string[]} [sides] The width and the height as they are typed, until the cave has them.
 * @property {boolean} [isZoomable]
 * @property {boolean} [showsText] Whether a phone shows the text in place of the board.
 * @property {boolean} [hasLostFair] Whether painting or resizing has taken "fair: yes" out of the text.
 * @property {Square} [cursor] The keyboard's square, which is always on the board.
 */

/**
 * The state once a text has been drawn, which may have changed the size and the tools.
 * @param {EditorState} state
 * @param {EditorView} view
 * @returns {EditorState}
 */
export function withView(state, view) {
  const { columns, rows } = view.board;
  const cursor = state.cursor && {
    x: Math.min(state.cursor.x, columns.length),
    y: Math.min(state.cursor.y, rows.length),
  };
  const { tool } = view.tools.find(({ tool }) => tool === state.tool) ?? view.tools[0];
  return { ...state, view, problem: undefined, cursor, tool };
}
