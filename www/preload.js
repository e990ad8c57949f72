// Asks for the small wasm, one round trip after the page's other files. Asked for with them, it would
// take half of a slow line from app.js, which could then not rehearse while the wasm is on its way.

import { smallWasm } from "./core/built.js";

smallWasm();
