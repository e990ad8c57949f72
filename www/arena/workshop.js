// The user's own agent: its code, and the card in which it is written.

import { Background } from "../background.js";
import { field } from "../dialogs/dialog.js";
import { fileButton, textOf } from "../dialogs/files.js";
import { attempt, button, download, el, toast } from "../dom.js";
import { store } from "../storage.js";
import { Guest } from "./guest.js";
import { TEMPLATE } from "./template.js";

/** @import { Host } from "../app.js" */
/** @import { GameEntry } from "../pkg/wumpus.js" */

/** Plays the arena's games. */
export const worker = new Background();
const code = el("textarea", {
  className: "code",
  spellcheck: false,
  value: store.get("agent") ?? TEMPLATE,
  oninput: keepCode,
});

function keepCode() {
  if (!store.set("agent", code.value))
    toast("The browser will not store your agent: save it to a file.");
}

/**
 * Lends the user's agent for one job.
 * @template T
 * @param {(ask: Guest["ask"]) => Promise<T>} job
 */
export async function withGuest(job) {
  worker.cancel();
  const guest = new Guest(code.value);
  return job((message) => guest.ask(message)).finally(() => guest.close());
}

/**
 * @param {Host} host
 * @param {GameEntry} entry
 */
export function workshop(host, entry) {
  /** @param {string} text */
  const replace = (text) => {
    const isOwnWork = code.value !== TEMPLATE && code.value.trim() !== "" && code.value !== text;
    if (isOwnWork && !confirm("Replace your agent's code?")) return;
    code.value = text;
    keepCode();
  };
  const watch = async () => {
    if (host.match?.view.game !== entry.game) await host.open(`#game=${entry.game}`);
    const link = host.match?.table.caveLink() ?? "";
    const script = await withGuest((ask) => worker.run("script", [link], undefined, ask));
    await host.open(`${link}&actions=${script.moves.join("")}&at=0`);
    host.match?.follow(script);
  };
  return el(
    "section",
    { className: "card stack workshop" },
    el("h2", {}, "Your agent"),
    field("Its JavaScript, which stays in this browser", code),
    el(
      "div",
      { className: "row wrap" },
      button("Step through its game", () => attempt(watch)),
      fileButton("Load…", ([file]) => attempt(async () => replace(await textOf(file)))),
      button("Save", () => download("agent.js", code.value)),
      button("Template", () => replace(TEMPLATE)),
    ),
  );
}
