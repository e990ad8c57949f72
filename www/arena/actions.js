// What can be done in the arena.

import { realClock } from "../core/clock.js";
import { dealSettings } from "../core/deal.js";
import { cause } from "../core/errors.js";
import { textOf } from "../core/files.js";
import { KeptText } from "../core/kept-text.js";
import { freshSeed } from "../core/links.js";
import { Guest } from "./guest.js";
import { GUEST, usualForm } from "./state.js";
import { TEMPLATE } from "./template.js";

/** @import { App } from "../app.js" */
/** @import { GameEntry } from "../pkg/full.js" */
/** @import { ArenaState, Form } from "./state.js" */

export const STEPPING = "arena.stepping";
export const READING = "arena.reading";
/** @param {string} game */
export const contestOf = (game) => `arena.contest.${game}`;

export class Arena {
  #app;
  #code;
  /** Counts the choices of files, so that a slow one does not replace a later one. */
  #choices = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#code = new KeptText(app.shelf, "agent", TEMPLATE, () => this.#showCode());
  }

  get state() {
    return /** @type {ArenaState} */ (this.#app.store.state.arena);
  }

  enter() {
    if (this.state) return;
    const { catalogue } = this.#app.store.state;
    const forms = Object.fromEntries(catalogue.map((entry) => [entry.game, usualForm(entry)]));
    const { text: code, earlier, isStored } = this.#code;
    this.#app.store.update({ arena: { forms, code, earlier, isStored } });
  }

  /**
   * @param {GameEntry} entry
   * @param {Partial<Form>} changes
   */
  fillIn({ game }, changes) {
    const { forms } = this.state;
    this.#set({ forms: { ...forms, [game]: { ...forms[game], problem: undefined, ...changes } } });
  }

  /** @param {GameEntry} entry */
  async start(entry) {
    const [form, slot] = [this.state.forms[entry.game], contestOf(entry.game)];
    if (this.#app.store.state.jobs[slot]?.status === "working") return;
    this.fillIn(entry, form.agents.length ? {} : { problem: "Choose at least one agent." });
    if (form.agents.length === 0) return;
    const entered = {
      deal: `${dealSettings(entry, form.deal)}`,
      games: Number(form.games),
      tournament: form.tournament,
      files: form.files?.caves ?? [],
      agents: entry.agents.map(({ agent }) => agent).filter((agent) => form.agents.includes(agent)),
      hasGuest: form.agents.includes(GUEST),
      opponent: form.opponent,
      base: new URL(location.pathname, location.href).href,
    };
    await this.#withGuest((onQuestion) =>
      this.#app.jobs
        .run(slot, { lane: "arena", job: "arenaContest", args: [entered], onQuestion })
        // The results show a failure.
        .catch(() => {}),
    );
  }

  /**
   * Plays the user's agent in one cave, beside any contest, and opens its game.
   * @param {string} cave A link.
   */
  async stepThrough(cave) {
    const { jobs, store } = this.#app;
    jobs.cancel(STEPPING);
    const link = await this.#withGuest((onQuestion) =>
      jobs.run(STEPPING, {
        lane: "workshop",
        job: "arenaGuestGame",
        args: [cave, freshSeed()],
        onQuestion,
      }),
    );
    if (store.state.place === "arena") await this.#app.navigation.open(link);
  }

  /**
   * Code goes to the user's agent, and anything else is a cave.
   * @param {GameEntry} entry
   * @param {File[]} files
   * @param {boolean} isOnCode Whether they were dropped on the agent's code.
   */
  async takeFiles(entry, files, isOnCode) {
    const code = files.filter(
      ({ name }) =>
        /\.[cm]?js$/i.test(name) ||
        (isOnCode && files.length === 1 && !/\.(cave|lay|[ct]sv)$/i.test(name)),
    );
    const caves = files.filter((file) => file !== code[0]);
    if (code.length) await this.loadCode(code[0]);
    if (caves.length || !code.length) await this.useCaves(entry, caves);
  }

  /**
   * @param {GameEntry} entry
   * @param {File[]} chosen
   */
  async useCaves(entry, chosen) {
    const choice = ++this.#choices;
    const files = chosen.filter(({ name }) => !name.startsWith("."));
    if (files.length === 0) throw new Error("there is no file in that folder");
    files.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    const texts = [];
    const unread = [];
    for (const file of files) {
      try {
        texts.push({ name: file.name, text: await textOf(this.#app, file) });
      } catch (error) {
        unread.push(`${file.name} is left out. ${cause(error)}`);
      }
    }
    if (choice !== this.#choices) return;
    const { caves, skipped, warnings } = await this.#app.jobs.run(READING, {
      lane: "study",
      job: "arenaFiles",
      args: [entry.game, texts],
    });
    const notes = [...unread, ...skipped, ...warnings];
    this.fillIn(entry, { files: { chosen: files.length, caves, notes } });
  }

  /**
   * @param {string} code
   * @param {boolean} isPasted
   */
  type(code, isPasted) {
    if (isPasted) this.#code.replace(code);
    else this.#code.write(code);
    this.#showCode();
  }

  /** @param {File} file */
  async loadCode(file) {
    this.replaceCode(await textOf(this.#app, file), `Loaded ${file.name} as your agent.`);
  }

  /**
   * @param {string} code
   * @param {string} news
   */
  replaceCode(code, news) {
    const isKept = this.#code.replace(code, code === TEMPLATE);
    this.#showCode();
    this.#app.toast(isKept ? `${news} The code that it replaced is under Earlier versions.` : news);
  }

  /**
   * Lends the user's agent, as it is written now, for one job.
   * @template T
   * @param {(ask: Guest["ask"]) => Promise<T>} job
   */
  #withGuest(job) {
    const guest = new Guest(this.state.code, realClock);
    return job((message) => guest.ask(message)).finally(() => guest.close());
  }

  #showCode() {
    const { text: code, earlier, isStored } = this.#code;
    this.#set({ code, earlier, isStored });
  }

  /** @param {Partial<ArenaState>} changes */
  #set(changes) {
    this.#app.store.update({ arena: { ...this.state, ...changes } });
  }
}
