// The page's one state. Views are functions of it, and only named actions change it.

/** @import { About, Advice, Agent, GameEntry, GameKind, Help, Label, Snapshot } from "../pkg/full.js" */
/** @import { Change } from "../board/canvas.js" */
/** @import { Mode } from "../game/playback.js" */
/** @import { Dialog } from "./dialogs.js" */
/** @import { JobTable } from "./jobs.js" */
/** @import { Look } from "./look.js" */
/** @import { RoomName } from "./rooms.js" */

/**
 * @typedef {object} State
 * @property {GameEntry[]} catalogue
 * @property {"trouble" | "game" | RoomName} place What is on show. "trouble" is the screen for
 *   errors, and also for the wait before the first game has loaded.
 * @property {GameKind} game The game that the place is about.
 * @property {{title: string, cause?: string, canDeal?: boolean}} trouble
 *
 * @property {About} [about] The cave on the table.
 * @property {Snapshot} [snapshot] Its present position.
 * @property {Change} change How that position came about.
 * @property {Mode} mode
 * @property {number} pace Milliseconds between an agent's moves.
 * @property {Agent} [favourite] The agent that was chosen last.
 * @property {Advice} [lastAdvice] The move that led here, if an agent made it.
 *
 * @property {boolean} isReplay Whether the person is looking at the recorded moves, and not playing.
 * @property {{topic: Topic}} asked What they asked for last. Each asking makes a new object.
 * @property {Look} look The overlays and the question, which links carry.
 * @property {string} typed What stands in the formula box.
 * @property {number} hints How much of a hint has been asked for, in this position.
 * @property {boolean} isAiming Whether Shoot is waiting for a direction.
 * @property {number} [seeking] The move that the timeline was set to, until that position is on show.
 * @property {Label[]} notes The pencil marks.
 * @property {string} [ownDaily] The date, if this is the player's own game of that day.
 * @property {Help[]} helps What the player leaned on in this daily cave.
 *
 * @property {"present" | "embed"} [frame]
 * @property {boolean} isNarrow Whether the screen is a phone's.
 * @property {boolean} showsPad Whether a narrow screen has a button for every action.
 * @property {boolean} isZoomable
 * @property {boolean} sound
 * @property {Dialog} [dialog]
 * @property {boolean} [isHeldUp] Whether the referee has been at work long enough to say so.
 * @property {string} toast
 * @property {() => unknown} [bringBack] What the toast offers.
 * @property {string} [warning]
 * @property {string} announcement For screen readers.
 * @property {boolean} hasUpdate Whether a new release is waiting.
 *
 * @property {JobTable} jobs
 * @property {typeof import("../views/study-topics.js").studyTopics} [studyTopics] Once they have been fetched.
 * @property {typeof import("../views/dialogs/dialog-views.js").dialogViews} [dialogViews] Likewise.
 * @property {import("../puzzle/state.js").PuzzleState} [puzzle]
 * @property {import("../learn/state.js").LearnState} [learn]
 * @property {import("../editor/state.js").EditorState} [editor]
 * @property {import("../arena/state.js").ArenaState} [arena]
 */
/** @typedef {State & {about: About, snapshot: Snapshot}} Playing The state once a game is on the table. */
/** @typedef {"sentence" | "why" | "review" | "odds" | "knowledge"} Topic What a game's card can have on top. */
/** @typedef {import("./store.js").Store<State>} PageStore */

/** @returns {State} */
export function firstState() {
  return {
    catalogue: [],
    place: "trouble",
    game: "classic",
    trouble: { title: "Lighting the lantern…" },
    change: "opened",
    mode: "idle",
    pace: 450,
    isReplay: false,
    asked: { topic: "sentence" },
    look: { formula: "" },
    typed: "",
    hints: 0,
    isAiming: false,
    notes: [],
    helps: [],
    isNarrow: false,
    showsPad: false,
    isZoomable: false,
    sound: false,
    toast: "",
    announcement: "",
    hasUpdate: false,
    jobs: {},
  };
}

/**
 * @param {State} state
 * @returns {state is Playing}
 */
export function isPlaying(state) {
  return state.place === "game" && Boolean(state.snapshot);
}

/**
 * What the catalogue says of the place's game.
 * @param {State} state
 */
export function entryOf({ catalogue, game }) {
  return /** @type {GameEntry} */ (catalogue.find((entry) => entry.game === game));
}

/**
 * Unless it is set either way, the knowledge base is shown to those who watch.
 * @param {Playing} state
 */
export function showsKnowledge({ look, snapshot }) {
  return look.knowledge ?? snapshot.watching;
}

/**
 * The agent that Watch would seat.
 * @param {Playing} state
 */
export function agentOf(state) {
  const { seats, view } = state.snapshot;
  const agents = entryOf(state).agents.map(({ agent }) => agent);
  return seats[view.seat] ?? agents.find((agent) => agent === state.favourite) ?? agents[0];
}

/**
 * Whether the person is looking at an agent or a recording. Otherwise they are playing.
 * @param {Playing} state
 */
export function isLooking({ snapshot, isReplay }) {
  return snapshot.watching || isReplay;
}

/**
 * Step shows a recorded move, or that of an agent who is already in the seat. It never seats one.
 * @param {Playing} state
 */
export function canStep(state) {
  const { hasEnded, recorded, seats, view } = state.snapshot;
  return isLooking(state) && !hasEnded && Boolean(recorded || seats[view.seat]);
}

/**
 * The topic that was asked for last. Once that is closed, it is the first that is still open.
 * @param {Playing} state
 * @returns {Topic}
 */
export function topicOnTop(state) {
  const { jobs, asked, snapshot } = state;
  const knowledge = snapshot.view.knowledge && showsKnowledge(state);
  const open = { why: jobs.why, review: jobs.review, odds: jobs.odds, sentence: true, knowledge };
  const topics = /** @type {Topic[]} */ ([asked.topic, ...Object.keys(open)]);
  return topics.find((topic) => open[topic]) ?? "sentence";
}

/**
 * Whether the place can be presented and embedded.
 * @param {State} state
 */
export function isShowable(state) {
  return isPlaying(state) || state.place === "learn";
}
