// Starts the WebAssembly module. It does not wait, since CommonJS and some bundlers cannot.
// `tools/bundle.ts` gives each entry its own `module.js` and its way to the bytes.

import { initSync } from "./module.js";
import { moduleBytes } from "./module/embedded.js";

export * from "./module.js";

initSync({ module: moduleBytes() });
