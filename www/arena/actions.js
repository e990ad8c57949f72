// What can be done in the arena.

import { realClock } from "../core/clock.js";
import { cause } from "../core/errors.js";
import { download, textOf } from "../core/files.js";
import { KeptText } from "../core/kept-text.js";
import { entryOf } from "../core/state.js";
import { StoredContests } from "./contests.js";
import { namedFiles } from "./file-names.js";
import { Guest } from "./guest.js";
import { entered, GUEST, problemOf, SHOULD_STOP } from "./state.js";
import { keyOfCode, TEMPLATES } from "./template.js";

/** @import { App } from "../app.js" */
/** @import { GameEntry } from "../pkg/full.js" */
/** @import { Contest } from "./contests.js" */
/** @import { Entry } from "./jobs.js" */
/** @import { ArenaState, Form } from "./state.js" */

export const STEPPING = "arena.stepping";
export const READING = "arena.reading";
/** @param {string} game */
export const contestOf = (game) => `arena.contest.${game}`;

const CODE = /\.[cm]?js$/i;

export class Arena {
  #app;
  /** @type {Record<string, StoredContests>} By game. */
  #stored = {};
  /** @type {Record<string, KeptText>} The user's agents, by their keys. */
  #codes = {};
  /** Counts the choices of files, so that a slow one does not replace a later one. */
  #choices = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    for (const [key, template] of Object.entries(TEMPLATES))
      this.#codes[key] = new KeptText(app, {
        key,
        heading: "Your agent",
        what: "Your earlier code",
        template,
        bringBack: (code) => this.replaceCode(code),
        onHeard: () => this.#showCode(),
      });
    /** The code of the game on show, or of the last such game that has any. */
    this.code = this.#codes.agent;
    const { text: code, isStored } = this.code;
    const screen = /** @type {const} */ ({ topic: "contest", showsCode: false, turns: 0 });
    app.store.update({
      arena: { forms: {}, contests: {}, stopping: [], code, isStored, ...screen },
    });
    for (const entry of app.store.state.catalogue) {
      this.#stored[entry.game] = new StoredContests(app, entry, (form) => this.#show(entry, form));
      this.#set({ forms: { ...this.state.forms, [entry.game]: this.#stored[entry.game].form } });
      this.#show(entry);
      if (!app.tabStorage.get(contestOf(entry.game))) continue;
      app.tabStorage.set(contestOf(entry.game));
      this.fillIn(entry, { problem: "The reload ended a contest. Press Start to play it again." });
    }
  }

  get state() {
    return /** @type {ArenaState} */ (this.#app.store.state.arena);
  }

  /**
   * A first visit opens at the last results, if there are any and the form has nothing to say.
   * @param {string} game
   */
  enter(game) {
    const { turns, contests, forms } = this.state;
    const entry = this.#app.store.state.catalogue.find((entry) => entry.game === game);
    const code = entry && this.#codes[keyOfCode(entry)];
    if (code && code !== this.code) {
      this.code = code;
      this.#showCode();
    }
    if (turns === 0) this.turnTo(contests[game] && !forms[game].problem ? "results" : "contest");
  }

  /** @param {ArenaState["topic"] | "code"} topic */
  turnTo(topic) {
    if (topic === "code") this.#set({ showsCode: true });
    else this.#set({ topic, showsCode: false, turns: this.state.turns + 1 });
  }

  /** @param {GameEntry} entry */
  work({ game, takesGuests }) {
    return [this.#stored[game].kept, ...(takesGuests ? [this.code] : [])];
  }

  /**
   * @param {Pick<GameEntry, "game">} entry
   * @param {Partial<Form>} changes
   */
  fillIn({ game }, changes) {
    const form = { ...this.state.forms[game], problem: undefined, ...changes };
    this.#stored[game].form = form;
    this.#set({ forms: { ...this.state.forms, [game]: form } });
  }

  /** @param {GameEntry} entry */
  async start(entry) {
    const { jobs, store, persist, tabStorage } = this.#app;
    const [{ game }, slot] = [entry, contestOf(entry.game)];
    if (store.state.jobs[slot]?.status === "working") return;
    const form = this.state.forms[game];
    const problem = problemOf(form);
    this.fillIn(entry, { problem });
    this.turnTo(problem ? "contest" : "results");
    if (problem) return;
    this.#set({ stopping: this.state.stopping.filter((other) => other !== game) });
    tabStorage.set(slot, "running");
    const results = await this.#withGuest((ask) => {
      /** @param {any} question */
      const onQuestion = async (question) =>
        question === SHOULD_STOP ? this.state.stopping.includes(game) : ask(question);
      const args = /** @type {[Entry]} */ ([entered(entry, form)]);
      // A failure is kept in the job's state, and the results show it from there.
      return jobs
        .run(slot, { worker: "arena", job: "arenaContest", args, onQuestion })
        .catch(() => {});
    });
    tabStorage.set(slot);
    if (!results) return;
    this.#stored[game].add(results, form);
    this.#show(entry);
    jobs.want(slot);
    persist("press Save CSV for results, and ••• for your agent");
  }

  /**
   * The contest ends with the game that is under way, and its results so far are shown.
   * @param {GameEntry} entry
   */
  stop({ game }) {
    const { jobs, store } = this.#app;
    if (store.state.jobs[contestOf(game)]?.progress)
      this.#set({ stopping: [...this.state.stopping, game] });
    else jobs.cancel(contestOf(game));
  }

  /**
   * @param {GameEntry} entry
   * @param {Contest} contest
   */
  async saveCsv({ game }, contest) {
    download("arena.csv", await this.#stored[game].csvOf(contest));
  }

  /**
   * Plays the user's agent in the form's first cave, beside any contest, and opens its game.
   * @param {GameEntry} entry
   */
  async stepThrough(entry) {
    const { jobs, store } = this.#app;
    jobs.cancel(STEPPING);
    const first = { ...entered(entry, this.state.forms[entry.game]), games: 1 };
    const link = await this.#withGuest((onQuestion) =>
      jobs.run(STEPPING, { worker: "workshop", job: "arenaGuestGame", args: [first], onQuestion }),
    );
    if (store.state.place === "arena") await this.#app.navigation.open(link);
  }

  /**
   * A file of code that comes alone is the user's agent. Anything else is taken for a cave.
   * @param {GameEntry} entry
   * @param {File[]} files
   * @param {boolean} isOnCode Whether they were dropped on the agent's code.
   */
  takeFiles(entry, files, isOnCode) {
    const [{ name }] = files;
    const isCode = CODE.test(name) || (isOnCode && !/\.(cave|lay|[ct]sv)$/i.test(name));
    return isCode && files.length === 1 ? this.loadCode(files[0]) : this.useCaves(entry, files);
  }

  /**
   * @param {GameEntry} entry
   * @param {File[]} chosen
   */
  async useCaves(entry, chosen) {
    const choice = ++this.#choices;
    const files = namedFiles(chosen);
    if (files.length === 0) throw new Error("there is no file in that folder");
    const texts = [];
    const unread = [];
    for (const { name, file } of files) {
      try {
        if (CODE.test(name)) throw new Error("to make it your agent, drop it alone");
        texts.push({ name, text: await textOf(file, "a cave file") });
      } catch (error) {
        unread.push(`${name} is left out. ${cause(error)}`);
      }
    }
    if (choice !== this.#choices) return;
    const { game, caves, skipped, warnings } = await this.#app.jobs.run(READING, {
      worker: "study",
      job: "arenaFiles",
      args: [entry.game, texts],
    });
    const notes = [...unread, ...skipped, ...warnings];
    this.fillIn({ game }, { files: { chosen: files.length, caves, notes } });
    this.turnTo("contest");
    if (game !== entry.game) await this.#goTo(game, "Those caves are of another game");
  }

  /**
   * @param {string} code
   * @param {boolean} isPasted
   */
  type(code, isPasted) {
    this.#enterGuest();
    if (isPasted) this.code.replace(code);
    else this.code.edit(code);
    this.#showCode();
    this.#app.persist("press ••• and Save your agent");
  }

  /** @param {File} file */
  async loadCode(file) {
    await this.takeCode(
      await textOf(file, "an agent’s file"),
      `Loaded ${file.name} as your agent.`,
    );
  }

  /**
   * Makes code that was pasted or opened the user's agent, in a game that it can play.
   * @param {string} code
   * @param {string} news
   */
  async takeCode(code, news) {
    if (!entryOf(this.#app.store.state).takesGuests)
      await this.#goTo("classic", "Your agent cannot play that game");
    this.replaceCode(code, news);
    this.#enterGuest();
  }

  /**
   * @param {string} game
   * @param {string} reason
   */
  async #goTo(game, reason) {
    const { navigation, store, toast } = this.#app;
    if (store.state.place !== "arena") return;
    await navigation.open(`#arena=${game}`);
    toast(`${reason}, so the arena has turned to ${entryOf(store.state).title}.`);
  }

  /** Whoever works on an agent of their own expects it to play in the next contest. */
  #enterGuest() {
    const entry = entryOf(this.#app.store.state);
    const { agents } = this.state.forms[entry.game];
    if (entry.takesGuests && !agents.includes(GUEST))
      this.fillIn(entry, { agents: [...agents, GUEST] });
  }

  /**
   * @param {string} code
   * @param {string} [news] A toast to show. If earlier code is put aside, the toast that offers it
   *   back replaces this one.
   */
  replaceCode(code, news) {
    if (news) this.#app.toast(news);
    this.code.replace(code, code === TEMPLATES[this.code.key]);
    this.turnTo("code");
    this.#showCode();
  }

  /**
   * Runs `job` with a function that asks the user's agent, as its code stands now, for a move. The
   * agent's worker is closed when the job ends.
   * @template T
   * @param {(ask: Guest["ask"]) => Promise<T>} job
   */
  #withGuest(job) {
    const { code } = this.state;
    this.#set({ crash: undefined });
    const guest = new Guest(code, realClock, (crash) => {
      if (code === this.state.code && !this.state.crash) this.#set({ crash });
    });
    return job((message) => guest.ask(message)).finally(() => guest.close());
  }

  #showCode() {
    const { text: code, isStored } = this.code;
    this.#set({ code, isStored, crash: undefined });
  }

  /**
   * @param {GameEntry} entry
   * @param {Form} [form]
   */
  #show(entry, form) {
    this.#set({
      contests: { ...this.state.contests, [entry.game]: this.#stored[entry.game].latest },
    });
    if (!form) return;
    this.fillIn(entry, { files: undefined, ...form });
    this.turnTo("results");
  }

  /** @param {Partial<ArenaState>} changes */
  #set(changes) {
    this.#app.store.update({ arena: { ...this.state, ...changes } });
  }
}
