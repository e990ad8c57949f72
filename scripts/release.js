// Lists every file that the page loads with its hash, for the service worker.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The rest of www/ is source, which reaches the browser bundled in pkg/. */
const LOADED = /^(index\.html|api\.js|app\.webmanifest|icon[^/]*|pkg\/.+)$/;
const NEVER_LOADED = /(^|\/)\.|\.d\.ts$|\.map$|^pkg\/release\.js$/;

/** @param {string | Buffer} content */
const hash = (content) => createHash("sha256").update(content).digest("base64");

/** @param {string} site The folder that is served. */
export function writeRelease(site) {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).map((path) =>
    path.replaceAll("\\", "/"),
  );
  const served = paths.filter(
    (path) => LOADED.test(path) && !NEVER_LOADED.test(path) && statSync(join(site, path)).isFile(),
  );
  const files = Object.fromEntries(
    served.sort().map((path) => [path, `sha256-${hash(readFileSync(join(site, path)))}`]),
  );
  const release = { version: hash(JSON.stringify(files)), files };
  writeFileSync(join(site, "pkg/release.js"), `self.RELEASE = ${JSON.stringify(release)};\n`);
}
