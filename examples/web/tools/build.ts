// Bundles the page, with the package, into the site.

import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";
import { SITE } from "./server.js";

const outdir = fileURLToPath(SITE);
const common: BuildOptions = { outdir, bundle: true, minify: true, charset: "utf8", target: "es2022" };

rmSync(SITE, { recursive: true, force: true });
await build({
  ...common,
  format: "esm",
  // The page and the worker then share one copy of the package.
  splitting: true,
  entryPoints: { main: "page/main.ts", worker: "page/shell/worker.ts" },
});
copyFileSync("page/index.html", new URL("index.html", SITE));

const files = readdirSync(SITE);
const hash = files.reduce((sum, name) => sum.update(readFileSync(new URL(name, SITE))), createHash("sha256"));
const define = { FILES: JSON.stringify(files), VERSION: JSON.stringify(hash.digest("hex")) };
await build({ ...common, define, entryPoints: ["page/offline/service-worker.ts"] });
