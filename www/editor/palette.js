import { drawArt } from "../board/art.js";
import { el, fill } from "../dom.js";

/** @import { ToolEntry } from "../pkg/wumpus.js" */

/** The row of tools, of which one is in hand. */
export class Palette {
  element = el("div", { className: "tools", role: "group", ariaLabel: "Tools" });
  tool = "";
  /** @type {ToolEntry[]} */
  #tools = [];

  /** @param {ToolEntry[]} tools */
  offer(tools) {
    if (JSON.stringify(tools) === JSON.stringify(this.#tools)) return;
    this.#tools = tools;
    const buttons = tools.map((entry, index) =>
      el("button", { type: "button", onclick: () => this.take(index) }, icon(entry), entry.title),
    );
    fill(this.element, ...buttons);
    this.take(0);
  }

  /** @param {number} index */
  take(index) {
    if (!this.#tools[index]) return;
    this.tool = this.#tools[index].tool;
    for (const [other, button] of [...this.element.children].entries()) {
      button.ariaPressed = String(other === index);
    }
  }
}

/** @param {ToolEntry} entry */
function icon({ art }) {
  const canvas = el("canvas", { width: 96, height: 84, ariaHidden: "true" });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const scale = art === "hero" || art === "rival" ? 1.5 : 1.05;
  drawArt(context, art ?? "eraser", { x: 48, y: 45, scale });
  return canvas;
}
