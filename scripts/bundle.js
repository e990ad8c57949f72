// Bundles the page's scripts and styles into www/pkg/, beside the wasm.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { ROOMS } from "../www/core/rooms.js";
import { writeRelease } from "./release.js";
import { root } from "./shell.js";

export function bundle() {
  const rooms = Object.keys(ROOMS).flatMap((name) => [`${name}/${name}.js`, `${name}/${name}.css`]);
  buildSync({
    absWorkingDir: join(root, "www"),
    entryPoints: [
      "app.js",
      "style.css",
      "workers/referee.js",
      "workers/study.js",
      "game/synthesiser.js",
      "views/study-cards.js",
      ...rooms,
    ],
    entryNames: "[name]",
    outdir: "pkg",
    bundle: true,
    minify: true,
    format: "esm",
    legalComments: "linked",
    charset: "utf8",
    target: ["chrome111", "firefox121", "safari16.4"],
    logLevel: "warning",
  });
  writeRelease(join(root, "www"));
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) bundle();
