// Builds the wasm, and then the page's scripts, its styles and the manual.

import { bundle } from "./bundle.js";
import { buildWasm, ensureRust } from "./wasm.js";

await ensureRust();
await buildWasm();
await bundle();
