// Serves a copy of the built page that notes its own errors, as WebKit's driver cannot tell of them.

import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { writeRelease } from "../release.js";
import { root } from "../shell.js";

/** @import { AddressInfo } from "node:net" */
/** @typedef {Awaited<ReturnType<typeof serveSite>>} Site */

/** An expression that gives the errors since it was last evaluated. */
export const TAKE_ERRORS = "takeErrors()";

/** Runs in the page, before its own scripts. The errors are stored, so as to outlive a reload. */
function watchForErrors() {
  const noted = () => JSON.parse(sessionStorage.getItem("errors") ?? "[]");
  /** @param {unknown} error */
  const note = (error) =>
    sessionStorage.setItem("errors", JSON.stringify([...noted(), `${error}`]));
  addEventListener("error", (event) =>
    note(`${event.message} at ${event.filename}:${event.lineno}`),
  );
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`Broke ${event.violatedDirective}`));
  console.error = (...parts) => note(parts.join(" "));
  const takeErrors = () => {
    const errors = noted();
    sessionStorage.removeItem("errors");
    return errors;
  };
  Object.assign(window, { takeErrors });
}

export async function serveSite() {
  const folder = mkdtempSync(join(tmpdir(), "wumpus-site-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  cpSync(join(root, "www"), folder, { recursive: true });
  writeFileSync(join(folder, "pkg", "watch.js"), `(${watchForErrors})();`);
  const index = join(folder, "index.html");
  const html = readFileSync(index, "utf8");
  writeFileSync(index, html.replace("<script", '<script src="pkg/watch.js"></script><script'));
  writeRelease(folder);

  const server = createServer(sirv(folder, { dev: true }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
