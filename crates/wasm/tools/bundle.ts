// `bundle ENTRY` writes an entry of the package twice: as an ES module that holds the WebAssembly, and as
// CommonJS that reads it from a file.

import { copyFileSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build } from "esbuild";

const entry = process.argv[2];
const generated = `target/entries/${entry}`;

function bundle(bytes: "embedded" | "file", settings: BuildOptions): Promise<unknown> {
  const paths: Record<string, string> = {
    "./module.js": `${generated}/module.js`,
    "./error.js": "js/error.ts",
    "./module/embedded.js": `js/module/${bytes}.ts`,
  };
  return build({
    entryPoints: [`js/entries/${entry}.ts`],
    bundle: true,
    target: "es2022",
    plugins: [
      {
        name: "entry",
        setup: ({ onResolve }) =>
          onResolve({ filter: /^\./ }, ({ path }) => (paths[path] ? { path: resolve(paths[path]) } : null)),
      },
    ],
    ...settings,
  });
}

const packed = readFileSync(`${generated}/module_bg.lzma`, "base64");
copyFileSync(`${generated}/module_bg.wasm`, `dist/${entry}.wasm`);
await bundle("embedded", {
  outfile: `dist/${entry}.js`,
  format: "esm",
  minify: true,
  define: { PACKED_BASE64: JSON.stringify(packed) },
});
await bundle("file", {
  outfile: `dist/${entry}.cjs`,
  format: "cjs",
  platform: "node",
  // Jest's jsdom hides these globals.
  banner: { js: '"use strict";\nconst { TextDecoder, TextEncoder } = require("node:util");' },
  define: { MODULE_FILE: JSON.stringify(`${entry}.wasm`) },
});
