#!/usr/bin/env node
// Serves www/ on this machine only.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import compression from "@polka/compression";
import sirv from "sirv";

const HOST = "127.0.0.1";
const port = process.env.PORT || "8080";

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`PORT is "${port}", but must be 0 to 65535.`);

const files = sirv(fileURLToPath(new URL("../www", import.meta.url)), { dev: true, etag: true });
const compress = compression({ mimes: /text|javascript|json|xml|wasm/, brotli: false });
const server = createServer((request, response) =>
  compress(request, response, () => files(request, response)),
);
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  const cause = error.code === "EADDRINUSE" ? "another program is using it" : error.message;
  fail(`Cannot serve on port ${port}: ${cause}. Set PORT to another one, such as PORT=8081.`);
});
server.listen(Number(port), HOST, () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Wumpus World is at http://${HOST}:${address.port}/`);
});
