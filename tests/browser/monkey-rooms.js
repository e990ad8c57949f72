// What the monkey starts with in each room, and how to tell that a person's work is still there.
// `made` reads the work on show from what the page has stored, and `isKept` looks for it later.
// `first` says where the first work is brought back at the end, by which words, and what it shows.

import { readFileSync } from "node:fs";
import { initSync, PageGame } from "../../www/pkg/full.js";
import { button, clickSquare, expect, open, press } from "./support.js";

initSync({ module: readFileSync(new URL("../../www/pkg/full_bg.wasm", import.meta.url)) });

/** The game is one move short of its end, so an agent would have something to add. */
const SHARED = "#preset=book&actions=FLLFRFSFRFGRFFRF";
const MARKERS = ["first marker", "second marker", "third marker"];
const COMMENTS = MARKERS.map((marker) => `// ${marker}\n`).join("");
const DRAFT = `${COMMENTS}. . P\nW G .\n> . .`;

const list = (text) => JSON.parse(text ?? "[]");
const earlier = (stored, key) => list(stored[`${key}.earlier`]).map(({ text }) => text);
/** A key that is typed into the text may rightly change one marker. */
const hasMarker = (text = "") => MARKERS.some((marker) => text.includes(marker));

/** The game's timeline, cut after this many moves. */
function timeline(link, moves = 1e6) {
  const game = new PageGame(link, 0);
  game.seek(moves);
  game.cut();
  const { recording, view, seats } = game.snapshot(false, false, false);
  game.free();
  return { recording, length: view.length, hasAgent: seats.some(Boolean) };
}

function game(link) {
  return {
    isHere: ({ link }) => /^#(w1|daily)=/.test(link),
    start: (page) => open(page, link),
    first: {
      home: "#preset=book",
      version: /Classic 4×4, (1[6-9]|[2-9]\d) moves/,
      shows: /(move|of) (1[6-9]|[2-9]\d)/,
    },
    /** There is none while an agent has the seat, as that may add moves. */
    recording({ link }) {
      const played = link.startsWith("#w1=") && timeline(link);
      return played && !played.hasAgent && played.recording;
    },
    made({ link }) {
      const played = link.startsWith("#w1=") && timeline(link);
      return played?.length ? played : undefined;
    },
    isKept: ({ recording, length }, { link, stored }) =>
      [link, ...earlier(stored, "games")].some(
        (other) => other.startsWith("#w1=") && timeline(other, length).recording === recording,
      ),
  };
}

function proofIn(link) {
  const { example, kb, ask, done } = Object.fromEntries(new URLSearchParams(link.slice(1)));
  return done && `${JSON.stringify([example, kb, ask])} ${done}-`;
}

const claimsOf = ({ puzzle, claims }) =>
  `${puzzle} ${claims.map((claim) => JSON.stringify(claim))}`;

/** For a button that only a phone has. */
async function pressIfThere(page, name) {
  if (await button(page, name).count()) await press(page, name);
}

export const ROOMS = {
  Play: game(SHARED),
  Watch: game(`${SHARED}&at=6&agent=logic`),

  Puzzles: {
    isHere: ({ link }) => link.startsWith("#puzzle="),
    first: { home: "#puzzle=1-1", version: "Puzzle 1-1: 1 claim", shows: /Out with the gold/ },
    async start(page) {
      await page.goto("./#puzzle=1-1");
      await expect(page.locator("#puzzle-words")).toContainText("Find the gold");
      await clickSquare(page, 2, 2, { side: 3 });
      await expect(page.locator("#next-puzzle")).toBeVisible();
    },
    made: ({ stored }) =>
      list(stored.puzzles)
        .filter(({ claims }) => claims.length)
        .map(claimsOf)[0],
    isKept: (claims, { stored }) =>
      [...list(stored.puzzles), ...earlier(stored, "claims").map((text) => JSON.parse(text))].some(
        (attempt) => claimsOf(attempt).startsWith(claims),
      ),
  },

  Learn: {
    isHere: ({ link }) => link.startsWith("#learn="),
    first: { home: "#learn=cnf", version: /book’s proof: \d+ steps? by hand/, shows: /2 with 5/ },
    async start(page) {
      await page.goto("./#learn=by-hand&example=calm&done=2-5");
      await expect(page.locator(".pickable li")).toHaveCount(6);
    },
    made: ({ link }) => proofIn(link),
    isKept: (proof, { link, stored }) =>
      [link, ...earlier(stored, "lessons")].some((other) => proofIn(other)?.startsWith(proof)),
  },

  Editor: {
    isHere: ({ link }) => link.startsWith("#editor"),
    first: { home: "#editor", version: "marker", shows: /marker/ },
    async start(page) {
      await page.goto("./#editor");
      await expect(page.locator(".verdict")).toContainText("Valid");
      await pressIfThere(page, "Text");
      await page.getByLabel("Cave file").fill(DRAFT);
      // Otherwise the monkey's typing would be undone together with this.
      await page.reload();
      await expect(page.getByLabel("Width")).toHaveValue("3");
    },
    made: () => "the draft",
    // It is as it was, or Undo leads back to it, or it was put aside with what had been added.
    isKept: (_, { stored, undo }) =>
      [stored["editor.classic"], ...list(undo)].includes(DRAFT) ||
      earlier(stored, "editor.classic").some(hasMarker),
  },

  Arena: {
    isHere: ({ link }) => link.startsWith("#arena"),
    first: { home: "#arena", version: /^\s*7 games/, shows: /\b7 games each/ },
    async start(page) {
      await page.goto("./#arena");
      await page.locator(".arena").waitFor();
      await pressIfThere(page, "Your agent");
      await page
        .getByLabel("Its JavaScript")
        .fill(`${COMMENTS}const createAgent = () => () => "climb";`);
      await press(page, "Contest");
      await page.getByRole("spinbutton", { name: "Games" }).fill("7");
      await press(page, "Start");
      await expect(page.locator(".results")).toContainText("7 games each");
      await press(page, "Contest");
      await page.getByRole("spinbutton", { name: "Games" }).fill("3");
    },
    made: () => "the code and the results",
    isKept: (_, { stored, words }) =>
      [stored.agent, ...earlier(stored, "agent")].some(hasMarker) &&
      [words, stored["results.classic"], ...earlier(stored, "results.classic")].some((text) =>
        /\b7 games each/.test(text),
      ),
  },
};
