// Has the solver write its opening table.

import { readFileSync, writeFileSync } from "node:fs";
import { initSync, writeOpening } from "../www/pkg/full.js";

initSync({ module: readFileSync(new URL("../www/pkg/full_bg.wasm", import.meta.url)) });
writeFileSync(new URL("../www/pkg/opening.bin", import.meta.url), writeOpening());
