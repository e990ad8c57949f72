// Opening and closing the menus and dialogs, and what can be done in them.

import { dealSettings, usualDeal } from "./deal.js";
import { cause, isCancelled } from "./errors.js";
import { textOf } from "./files.js";
import { seatKeys, sharedLink, urlOf } from "./links.js";
import { lensOf } from "./look.js";
import { entryOf, isPlaying } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { About } from "../pkg/wumpus.js" */
/** @import { Playing, State } from "./state.js" */
/** @typedef {{name: "new-cave", values: Record<string, string>, isUnfolded: boolean, isDealing?: boolean, problem?: string}} NewCave */
/** @typedef {{name: "share", about?: About, link: string, isCaveAlone: boolean, isCopied?: boolean}} Share */
/** @typedef {{name: "places" | "more" | "help" | "sentences" | "earlier"} | {name: "copy", text: string} | NewCave | Share} Dialog */

/** @param {App} app */
export function dialogActions(app) {
  const { store, playback, navigation } = app;

  /** @param {Dialog} dialog */
  const show = (dialog) => {
    if (store.state.mode === "running") playback.toggleRun();
    store.update({ dialog });
  };

  /**
   * Changes the open dialog, unless it has been closed since.
   * @param {Partial<Dialog> & Pick<Dialog, "name">} changes
   */
  const change = (changes) => {
    const { dialog } = store.state;
    if (dialog?.name === changes.name)
      store.update({ dialog: /** @type {Dialog} */ ({ ...dialog, ...changes }) });
  };

  const close = () => {
    const { dialog } = store.state;
    if (dialog?.name === "new-cave" && dialog.isDealing) navigation.abandon();
    store.update({ dialog: undefined });
  };

  /** @param {string} [problem] */
  const askForCave = (problem) => {
    const { about, snapshot, game } = store.state;
    const like = snapshot?.view.game === game ? about?.another.slice(1) : "";
    const values = usualDeal(entryOf(store.state), new URLSearchParams(like));
    // Unusual counts or prices must not carry over unseen.
    show({ name: "new-cave", values, isUnfolded: Boolean(problem || values.unfolded), problem });
  };

  /** @param {string | File} source */
  const deal = async (source) => {
    change({ name: "new-cave", isDealing: true, problem: undefined });
    try {
      const text = source instanceof File ? await textOf(source, "a cave file") : source;
      if (store.state.dialog?.name === "new-cave") await navigation.open(text);
    } catch (error) {
      const name = source instanceof File ? `${source.name}: ` : "";
      change({
        name: "new-cave",
        isDealing: false,
        problem: isCancelled(error) ? undefined : name + cause(error),
      });
    }
  };

  /**
   * Safari lets a page copy only during the click, so nothing may be awaited before this.
   * @param {string} text
   */
  const copy = async (text) => {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return false;
    }
  };

  /**
   * @param {string} link
   * @param {boolean} isCaveAlone
   * @param {About} [about]
   */
  const shareLink = async (link, isCaveAlone, about) => {
    show({ name: "share", link: urlOf(link), isCaveAlone, about });
    change({ name: "share", isCopied: await copy(urlOf(link)) });
  };

  return {
    show,
    close,
    askForCave,
    deal,

    /** @param {Record<string, string>} values */
    fillIn: (values) => change({ name: "new-cave", values }),

    /** @param {Record<string, string>} values */
    dealAs(values) {
      change({ name: "new-cave", values });
      return deal(`#${dealSettings(entryOf(store.state), values)}${players(store.state)}`);
    },

    /** @param {string} link */
    dealCave: (link) => deal(link + players(store.state)),

    async another() {
      try {
        await navigation.open(store.state.about?.another + players(store.state));
      } catch (error) {
        if (!isCancelled(error)) askForCave(cause(error));
      }
    },

    /** @param {boolean} isCaveAlone */
    share(isCaveAlone) {
      const state = /** @type {Playing} */ (store.state);
      shareLink(isCaveAlone ? state.about.caveLink : sharedLink(state), isCaveAlone, state.about);
    },

    /** @param {string} link */
    async shareCave(link) {
      shareLink(link, true);
      const opened = await app.jobs.call("referee", "openAtOnce", link, 0, lensOf({ formula: "" }));
      change({ name: "share", about: opened?.about });
    },

    /**
     * Copies the text, or else shows it to be copied.
     * @param {string} text
     */
    async shareText(text) {
      if (!(await copy(text))) return show({ name: "copy", text });
      close();
      app.toast("Copied, ready to paste.");
    },
  };
}

/**
 * The keys that seat the present players in another cave.
 * @param {State} state
 */
function players(state) {
  return seatKeys(isPlaying(state) ? state.snapshot.seats : []);
}
