// The possible worlds, each as a small cave.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { boardPicture } from "../../../board/picture.js";
import { symbols } from "../../../views/parts.js";
import { knownSentences } from "./clauses.js";

/** @import { Stage, World } from "../../../pkg/full.js" */

/**
 * @param {Extract<Stage, {method: "worlds"}>} stage
 * @param {[string, string][]} knowledge
 * @param {number} step
 */
export function worldsFigure({ worlds, askedAt }, knowledge, step) {
  const isCrowded = worlds.length > 8;
  /** @param {World} world */
  const figure = ({ literals, board, ruledOutAt = Infinity, holds }) => {
    const [isOut, fits] = [
      ruledOutAt <= step,
      ruledOutAt > step && step > 0 && step >= askedAt - 1,
    ];
    const picture = () =>
      board
        ? boardPicture(board, `The world where ${literals.join(", ")}`)
        : html`<p>${literals.map((literal) => symbols(literal))}</p>`;
    const sign = `${holds ? "✓" : "✗"}${isCrowded ? "" : holds ? " true" : " false"}`;
    const answer = html`<span class=${holds ? "good" : "bad"}><span translate="no">α</span> ${sign}</span>`;
    return html`<li class="${isOut ? "out" : fits ? "fits" : ""} ${fits && step >= askedAt ? "named" : ""}">
      ${guard([literals], picture)}
      <b class=${isCrowded ? "unseen" : ""}>${isOut ? "ruled out" : fits ? "fits" : nothing}</b><span>${step >= askedAt ? answer : nothing}</span>
    </li>`;
  };
  return html`<div class="centred with-worlds">
    <ul class="worlds ${isCrowded ? "many" : ""}">${worlds.map(figure)}</ul>${knownSentences(knowledge)}
  </div>`;
}
