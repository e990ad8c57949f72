// Bundles the page's scripts and styles into www/pkg/, beside the wasm, and renders the manual.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { ROOMS } from "../www/core/rooms.js";
import { writeManual } from "./manual.js";
import { writeRelease } from "./release.js";
import { root } from "./shell.js";
import { writeWheels } from "./site.js";

/**
 * A bundle that is fetched later takes lit-html from the first one, which is already running.
 * @type {import("esbuild").Plugin}
 */
const sharedLitHtml = {
  name: "shared-lit-html",
  setup: (builder) =>
    builder.onResolve({ filter: /(^|\/)lit-html(\.js)?$/ }, () => ({
      path: "./app.js",
      external: true,
    })),
};

/** Gives the paths of the files that went into the bundles. */
export async function bundle() {
  const rooms = Object.keys(ROOMS).flatMap((name) => [`${name}/${name}.js`, `${name}/${name}.css`]);
  writeManual();
  writeWheels(join(root, "www"));
  const built = await Promise.all([
    bundleEach(["preload.js", "app.js", "style.css", "workers/referee.js", "workers/study.js"], []),
    bundleEach(
      ["game/synthesiser.js", "views/study-topics.js", "views/dialogs/dialog-views.js", ...rooms],
      [sharedLitHtml],
    ),
    // This one is joined to a user's code, which is a plain script and no module.
    bundleEach(["arena/harness.js"], [], {
      format: "iife",
      define: { "import.meta.url": "location.href" },
    }),
    bundleEach(["manual.js", "styles/manual.css"], [], { format: "iife", outdir: "manual" }),
  ]);
  copyFileSync(join(root, "NOTICES.txt"), join(root, "www/pkg/NOTICES.txt"));
  writeRelease(join(root, "www"));
  return built.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

/**
 * @param {string[]} entryPoints
 * @param {import("esbuild").Plugin[]} plugins
 * @param {import("esbuild").BuildOptions} [options]
 */
function bundleEach(entryPoints, plugins, options) {
  return build({
    absWorkingDir: join(root, "www"),
    entryPoints,
    plugins,
    entryNames: "[name]",
    outdir: "pkg",
    bundle: true,
    minify: true,
    format: "esm",
    // NOTICES.txt holds the licences in full.
    legalComments: "none",
    charset: "utf8",
    target: ["chrome111", "firefox121", "safari16.4"],
    logLevel: "warning",
    ...options,
    metafile: true,
  });
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) await bundle();
