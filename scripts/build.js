// Builds www/pkg/: the wasm, and then the page's scripts and styles.

import { bundle } from "./bundle.js";
import { buildWasm, ensureRust } from "./wasm.js";

await ensureRust();
await buildWasm();
await bundle();
