// Has the whole module write the types of its options and results.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const generated = "target/entries/qilu";
// The module's script imports the class of errors, and throws none here.
writeFileSync(`${generated}/error.js`, "export const QiluError = Error;");
const wasm = await import(pathToFileURL(`${generated}/module.js`).href);
wasm.initSync({ module: readFileSync(`${generated}/module_bg.wasm`) });

for (const folder of [generated, "dist/types"]) {
  mkdirSync(`${folder}/club`, { recursive: true });
  writeFileSync(`${folder}/types.d.ts`, wasm.typescript());
  writeFileSync(`${folder}/club/types.d.ts`, wasm.club_typescript());
}
// An ES module may import the types of CommonJS, but not the other way round.
writeFileSync("dist/types/package.json", '{ "type": "commonjs" }\n');
