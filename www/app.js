// Puts the page together from its parts, and opens what the address asks for.

import { realClock } from "./core/clock.js";
import { dialogActions } from "./core/dialogs.js";
import { Earlier } from "./core/earlier.js";
import { cause } from "./core/errors.js";
import { Jobs } from "./core/jobs.js";
import { writeLook } from "./core/look.js";
import { Navigation } from "./core/navigation.js";
import { noticesOf } from "./core/notices.js";
import { persistenceOf } from "./core/persistence.js";
import { dropStrayTaps } from "./core/presses.js";
import { keepSettings } from "./core/settings.js";
import { spawn } from "./core/spawn.js";
import { firstState } from "./core/state.js";
import { BrowserStorage } from "./core/storage.js";
import { Store } from "./core/store.js";
import { keepOffline } from "./core/updates.js";
import { gameActions } from "./game/actions.js";
import { keepAnnouncing } from "./game/announcer.js";
import { commandsOf } from "./game/commands.js";
import { Dailies } from "./game/dailies.js";
import { keepPencil } from "./game/pencil.js";
import { Playback } from "./game/playback.js";
import { keepAsking } from "./game/questions.js";
import { keepRecordings } from "./game/recordings.js";
import { keepSounding } from "./game/sound.js";
import { setTable } from "./game/table.js";
import { listenToDrops } from "./input/drops.js";
import { listenToKeys } from "./input/keys.js";
import { keepDrawing } from "./views/draw.js";
import { fetchViewsWhenWanted } from "./views/fetch-views.js";
import { rehearse } from "./views/rehearsal.js";

/** The state, and everything that may change it. Views and rooms are given this. */
export class App {
  store = new Store(firstState());
  jobs = new Jobs(this.store, spawn, realClock);
  storage = new BrowserStorage(() => localStorage, window);
  tabStorage = new BrowserStorage(() => sessionStorage, window);
  notices = noticesOf(this.store, realClock);
  toast = this.notices.toast;
  attempt = this.notices.attempt;
  earlier = new Earlier(this.storage, this.toast);
  persist = persistenceOf(this.notices.warn, this.storage);
  settings = keepSettings(this.store, this.storage);
  playback = new Playback(this.store, this.jobs, realClock, this.notices);
  /** @type {Dailies} */
  dailies = new Dailies(this.store, this.storage, (date) =>
    this.attempt(() =>
      this.navigation.open(`#daily=${date}${writeLook(this.store.state.look)}`, true),
    ),
  );
  /** @type {Navigation} */
  navigation = new Navigation(this);
  recordings = keepRecordings(this);
  playSounds = keepSounding(this);
  pencil = keepPencil(this);
  actions = gameActions(this);
  commands = commandsOf(this);
  dialogs = dialogActions(this);
  table = setTable(this);
  applyUpdate = () => {};

  async start() {
    const { store, jobs } = this;
    const catalogue = jobs.call("referee", "catalogue");
    keepAsking(store, jobs);
    keepAnnouncing(store);
    fetchViewsWhenWanted(this);
    keepDrawing(this);
    realClock.after(0, () => store.state.catalogue.length || rehearse(this));
    try {
      store.update({ catalogue: await catalogue });
    } catch (error) {
      return store.update({
        trouble: { title: "The game could not be loaded", cause: cause(error) },
      });
    }
    const opened = this.navigation.openAddress();
    dropStrayTaps();
    listenToKeys(this);
    listenToDrops(this);
    await opened;
    // The service worker fetches every file, which must not hold up the first drawing.
    await new Promise((resolve) => realClock.after(300, () => resolve(undefined)));
    keepOffline((apply) => {
      this.applyUpdate = apply;
      store.update({ hasUpdate: true });
    });
  }
}

// The bundles that are fetched later import it from here.
export * from "lit-html";

new App().start();
