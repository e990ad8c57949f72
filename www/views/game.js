// A game's screen. Its topics take turns in the card, and the one that was asked for last is on top.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { topicOnTop } from "../core/state.js";
import { controls, offerOf } from "./controls.js";
import { knowledgeTopic } from "./knowledge.js";
import { logTopic } from "./log.js";
import { prose } from "./parts.js";
import { offerToPlayOn, playersTopic, weighingTopic } from "./players.js";
import { sentenceTopic } from "./sentence.js";
import { shell } from "./shell.js";
import { statusLine } from "./status.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */

/**
 * @param {Playing} state
 * @param {App} app
 */
export function gameView(state, app) {
  const { snapshot, about, isNarrow, frame } = state;
  const hasTruth = snapshot.truth && frame === "present";
  const truth = html`<figure class="truth"><div class="stage">${app.table.truthCanvas}</div><figcaption>The true cave</figcaption></figure>`;
  /** @type {Record<string, unknown>} */
  const topics = {
    sentence: sentenceTopic(state, app),
    ...state.studyTopics?.(state, app),
    weighing: weighingTopic(state, app),
    players: playersTopic(state, app),
    knowledge: knowledgeTopic(state, app),
    log: frame === "present" ? nothing : logTopic(state),
    briefing: html`<p id="briefing" class="dim small">${about.daily ? `The daily cave of ${about.daily}. ` : ""}${prose(snapshot.view.briefing)}</p>`,
  };
  // A wide card has room for the sentence above whatever was asked for, and for the box of a question.
  const top = topicOnTop(state);
  const isTyped = top === "why" && !snapshot.selected;
  const above = isNarrow || frame ? [] : isTyped ? ["sentence", "knowledge"] : ["sentence"];
  const order = new Set([...above, top, ...Object.keys(topics)]);
  const parts = {
    kind: `game ${top === "sentence" ? "" : "reading"} ${hasTruth ? "with-truth" : ""}`,
    status: statusLine(state, app),
    figure: html`<div class="stage" id="stage">${app.table.canvas}</div>${hasTruth ? truth : nothing}`,
    words: repeat(order, String, (name) => topics[name]),
    offer: offerToPlayOn(state, app) ?? offerOf(state, app),
    controls: controls(state, app),
  };
  return shell(parts, state, app);
}
