// The step/observe API for other programs. It is ready as soon as it is imported.

import init from "./pkg/full.js";

const wasm = new URL("pkg/full_bg.wasm", import.meta.url);
// Node's fetch does not read files.
const files = wasm.protocol === "file:" ? await import("node:fs/promises") : undefined;
await init({ module_or_path: files ? await files.readFile(wasm) : wasm });

export { Game } from "./pkg/full.js";
