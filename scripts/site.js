// `npm run site -- FOLDER` puts the built page, the manual and the wheels in FOLDER together, as
// dist/site/ and as a zip of it.

import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { zipSync } from "fflate";
import { framed } from "./manual.js";
import { root } from "./shell.js";

/** The rest of www/ is source. */
const SERVED = /^(index\.html|(api|offline)\.js|app\.webmanifest|icon.*|preview\.png|pkg|manual)$/;

/**
 * Writes the page of links that `pip install --find-links` reads.
 * @param {string} site
 * @param {string} [folder] It holds the wheels.
 */
export function writeWheels(site, folder) {
  const wheels = folder ? readdirSync(folder).filter((name) => name.endsWith(".whl")) : [];
  if (folder && !wheels.length) throw new Error(`${folder} holds no .whl file`);
  mkdirSync(join(site, "wheels"), { recursive: true });
  for (const name of wheels) cpSync(join(folder ?? "", name), join(site, "wheels", name));
  const guide = '<a href="../manual/docs/guides/python.html">The Python guide</a>';
  const body = wheels.length
    ? `<p>With Python 3.10 or later, this command installs the one that fits your computer. ${guide} goes on from there.</p>
      <pre tabindex="0"><code>pip install --no-index --find-links ADDRESS/wheels/ wumpus-world</code></pre>
      <ul>${wheels.map((name) => `<li><a href="${name}">${name}</a></li>`).join("\n")}</ul>`
    : `<p>This copy of the site has no wheels. ${guide} says how to build the package.</p>`;
  writeFileSync(join(site, "wheels/index.html"), framed(`<h1>The wheels</h1>${body}`, "../"));
}

/**
 * @param {string} out
 * @param {string} [wheels]
 * @returns {string} The path of the zip.
 */
export function writeSite(out, wheels) {
  const [site, zip] = [join(out, "site"), join(out, "wumpus-world-site.zip")];
  rmSync(site, { recursive: true, force: true });
  for (const name of readdirSync(join(root, "www")).filter((name) => SERVED.test(name)))
    cpSync(join(root, "www", name), join(site, name), { recursive: true });
  writeWheels(site, wheels);
  const files = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(site, path)).isFile())
    .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(site, path))]);
  writeFileSync(zip, zipSync(Object.fromEntries(files)));
  return zip;
}

if (import.meta.url === pathToFileURL(process.argv[1]).href)
  console.log(`The site is in ${writeSite(join(root, "dist"), process.argv[2])}, and beside it.`);
