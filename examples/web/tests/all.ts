// Each `*.test.ts` adds its tests, and they share the browsers.

import { readdirSync } from "node:fs";
import { runAll } from "./harness.js";

for (const name of readdirSync(new URL(".", import.meta.url))) {
  if (name.endsWith(".test.js")) await import(`./${name}`);
}
runAll();
