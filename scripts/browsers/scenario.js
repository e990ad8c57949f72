// What is tried in each browser. Every step starts from a freshly loaded page.

/** @import { User } from "./user.js" */

const CLIMBER = `function createAgent() {
  return () => ({ action: "climb", reason: "Too dark for me." });
}`;

const CRASHER = `function createAgent() {
  return (observation) => {
    return observation.nothing.here;
  };
}`;

const MISSPELT = `function createAgent() {
  return () => => "climb";
}`;

/**
 * @param {User} user
 * @param {string} code
 */
async function writeAgent(user, code) {
  await user.open("#arena");
  await user.fill(".code", code);
}

/**
 * @param {User} user
 * @param {string} text
 */
async function writeCave(user, text) {
  await user.open("#editor");
  // The first draft comes from a worker, and must be there to be typed over.
  await user.textIn("textarea.cave-text");
  await user.fill("textarea.cave-text", text);
}

/** @type {Record<string, (user: User) => Promise<unknown>>} */
export const SCENARIO = {
  async plays(user) {
    await user.open("#preset=book");
    await user.sees(/\[1,1\] facing east/);
    await user.clickSquare(2, 1);
    await user.sees(/\[2,1\] facing east/);
    for (const key of "lffg") await user.press(key);
    await user.click("Go home and climb out");
    await user.sees(/Another cave/);
    await user.sees(/★/);
  },

  async steps(user) {
    await user.open("#preset=book");
    await user.click("Watch the agent");
    await user.sees(/Next move/);
    await user.click("Step");
    await user.sees(/move [1-9]/);
    await user.sees(/\bRun\b/);
    await user.click("Run");
    await user.sees(/★/);
  },

  async "looks back over a shared game"(user) {
    await user.open("#preset=book&actions=FLLFRFSFRFGRFFRFC");
    await user.sees(/Final score 973/);
    await user.click("Back", 2);
    await user.sees(/15 of 17/);
    await user.click("#timeline");
    await user.sees(/\b[89] of 17/);
    for (const key of ["ArrowLeft", "ArrowLeft"]) await user.press(key);
    await user.sees(/\b[67] of 17/);
    await user.press("l");
    await user.sees(/Your earlier game is kept/);
    await user.open("#preset=book");
    await user.click("More");
    await user.click("Earlier versions");
    await user.click("Bring back");
    await user.sees(/Final score 973/);
  },

  async presents(user) {
    await user.open("?view=present#preset=book&actions=FLFFGLLFFRFC&at=0");
    await user.sees(/0 of 12/);
    for (const key of ["PageDown", "PageDown", "PageDown"]) await user.press(key);
    await user.sees(/3 of 12/);
    await user.press("PageUp");
    await user.sees(/\b2 of 12/);
  },

  async proves(user) {
    await user.open("#preset=book-proof&square=1,3");
    await user.sees(/The wumpus is in \[1,3\]/);
    await user.click("#show-knowledge");
    await user.fill("#formula", "P44");
    await user.press("Enter");
    await user.waitUntil(
      "two caves show",
      () => document.querySelectorAll("#why canvas").length === 2,
    );
  },

  async copies(user) {
    await user.open("#preset=book-proof&show=knowledge");
    await user.click("Share");
    await user.sees(/Copied\./);
    const link = await user.textIn("dialog input");
    await user.press("Escape");
    await user.click("#formula");
    await user.press("Control", "v");
    const pasted = await user.textIn("#formula");
    if (pasted !== link) throw new Error(`Pasted "${pasted}" in place of "${link}"`);
  },

  async "solves a puzzle"(user) {
    await user.open("#puzzle=1-1");
    await user.sees(/Find the gold/);
    for (const key of "nnnnn") await user.press(key);
    await user.sees(/The square in the dashed ring is safe/);
    for (const key of ["ArrowRight", "Enter"]) await user.press(key);
    await user.sees(/Out with the gold, flawlessly/);
  },

  async teaches(user) {
    await user.open("#learn=table");
    await user.sees(/128 rows/);
    for (let step = 0; step < 6; step++) await user.press("PageDown");
    await user.sees(/3 models/);
  },

  async "judges a law"(user) {
    await user.open("#learn=laws&law=arrow");
    await user.fill("textarea", "forall t HaveArrow(t)");
    await user.sees(/false/i);
  },

  async "learns a slippery cave"(user) {
    await user.open("#learn=learning&step=19");
    await user.click("Step");
    await user.sees(/After 10,000 episodes/);
    await user.open("#preset=slippery-book");
    await user.sees(/Reach the gold/);
    await user.press("ArrowUp");
    await user.sees(/1 move/);
  },

  async edits(user) {
    await writeCave(user, ". . . .\nW G . .\n. . . .\n> . . .");
    await user.click("Pit");
    await user.clickSquare(4, 4);
    await user.waitUntil("the text has the pit", () =>
      /\.\s+P\s+W/.test(`${document.querySelector("textarea")?.value}`),
    );
  },

  async "plays the draft"(user) {
    await writeCave(user, "W . G\n. . .\n> . .");
    await user.click("Play");
    await user.sees(/3×3 cave/);
  },

  async competes(user) {
    await user.open("#preset=book");
    await user.click("Arena", 2);
    await user.fill(".code", CLIMBER);
    await user.fill("form input[type=number]", "20");
    await user.click("Start");
    await user.sees(/Your agent\s+[−-]1\b/);
  },

  async replays(user) {
    await writeAgent(user, CLIMBER);
    await user.click("Step through its game");
    await user.sees(/Too dark for me\./);
  },

  async "names a crash's line"(user) {
    await writeAgent(user, CRASHER);
    await user.click("Step through its game");
    await user.sees(/line 3\b/);
  },

  async "reports a syntax error"(user) {
    await writeAgent(user, MISSPELT);
    await user.click("Step through its game");
    // Firefox may not tell a page where a worker's syntax error is.
    await user.sees(/line 2\b|has a syntax error/);
  },

  // This comes last, as it stops the server.
  async "opens offline"(user) {
    await user.open("#preset=book");
    await user.waitUntil("the offline copy is made", () =>
      Boolean(navigator.serviceWorker.controller),
    );
    user.site.stop();
    await user.open("#preset=book-proof&square=1,3");
    await user.sees(/The wumpus is in \[1,3\]/);
  },
};
