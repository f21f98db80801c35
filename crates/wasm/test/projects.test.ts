// Small projects use the installed package under each loader and bundler, with no settings, and are run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { type Page, chromium } from "playwright-core";
import * as imported from "qilu";

const require = createRequire(import.meta.url);
const ENTRIES = ["qilu", "qilu/chess", "qilu/draughts", "qilu/chaigou", "qilu/shuqi"];
const EXPECTED = ENTRIES.map(
  (entry) => new imported.Game(entry.slice(5) || "chess").legalMoves().length,
).join();
const ANSWER = `[${ENTRIES.map((_, index) => `new Game${index}().legalMoves().length`)}].join()`;

const imports = (path = (entry: string): string => entry): string =>
  ENTRIES.map((entry, index) => `import { Game as Game${index} } from "${path(entry)}";\n`).join("");
const REQUIRES = ENTRIES.map((entry, index) => `const Game${index} = require("${entry}").Game;\n`).join("");
const SHOW = `document.body.append(Object.assign(document.createElement("output"), { value: ${ANSWER} }));`;
const html = (script: string): string => `<!doctype html><link rel="icon" href="data:,"><body>${script}`;

function project(name: string, files: Record<string, string>): string {
  mkdirSync(name);
  for (const [file, text] of Object.entries(files)) writeFileSync(`${name}/${file}`, text);
  return resolve(name);
}

const output = (program: string, ...operands: string[]): string =>
  execFileSync(program, operands, { encoding: "utf8" }).trim();

const browser = await chromium.launch({
  executablePath: process.env["CHROMIUM"] ?? output("sh", "-c", "command -v chromium"),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
const files = await esbuild.context({});
const site = `http://127.0.0.1:${(await files.serve({ servedir: ".", host: "127.0.0.1", port: 0 })).port}`;
after(() => Promise.all([browser.close(), files.dispose()]));

async function visit(address: string, check = showsAnswer): Promise<void> {
  const [page, errors] = [await browser.newPage(), [] as string[]];
  page.on("pageerror", ({ message }) => errors.push(message));
  try {
    await page.goto(address);
    await check(page);
  } finally {
    await page.close();
    assert.deepEqual(errors, []);
  }
}

async function showsAnswer(page: Page): Promise<void> {
  assert.equal(await page.textContent("output"), EXPECTED);
}

test("Node.js requires it and imports it, and both get the same classes", () => {
  const print = `console.log(${ANSWER});`;
  project("node", { "main.cjs": REQUIRES + print, "main.mjs": imports() + print });
  assert.equal(output("node", "node/main.cjs"), EXPECTED);
  assert.equal(output("node", "node/main.mjs"), EXPECTED);
  assert.equal(require("qilu").Game, imported.Game);
});

test("a plain module script loads it", async () => {
  const script = imports((entry) => `../node_modules/qilu/dist/${entry.split("/").pop()}.js`) + SHOW;
  project("plain", { "index.html": html(`<script type="module">${script}</script>`) });
  await visit(`${site}/plain/`);
});

test("esbuild bundles it for a page and for Node.js", async () => {
  const page = html('<script src="out.js"></script>');
  project("esbuild", {
    "index.html": page,
    "page.js": imports() + SHOW,
    "node.cjs": `${REQUIRES}console.log(${ANSWER})`,
  });
  await esbuild.build({ entryPoints: ["esbuild/page.js"], bundle: true, outfile: "esbuild/out.js" });
  await visit(`${site}/esbuild/`);
  await esbuild.build({
    entryPoints: ["esbuild/node.cjs"],
    bundle: true,
    platform: "node",
    outfile: "esbuild/out.cjs",
  });
  assert.equal(output("node", "esbuild/out.cjs"), EXPECTED);
});

test("webpack bundles it", async () => {
  const page = html('<script src="dist/main.js"></script>');
  const context = project("webpack", { "index.html": page, "main.js": imports() + SHOW });
  const settings = { context, entry: "./main.js", output: { path: `${context}/dist` } };
  await new Promise((done, fail) =>
    require("webpack")(settings, (error: unknown, stats: { hasErrors(): boolean }) =>
      error || stats.hasErrors() ? fail(error ?? new Error(`${stats}`)) : done(null),
    ),
  );
  await visit(`${site}/webpack/`);
});

for (const name of ["vite6", "vite7", "vite8"]) {
  test(`${name} builds it and serves it`, async () => {
    const page = html('<script type="module" src="./main.js"></script>');
    const root = project(name, { "index.html": page, "main.js": imports() + SHOW, "package.json": "{}" });
    const vite = await import(name);
    await vite.build({ root, base: "./", logLevel: "error" });
    await visit(`${site}/${name}/dist/`);
    const server = await vite.createServer({ root, logLevel: "error", server: { host: "127.0.0.1" } });
    try {
      await visit((await server.listen()).resolvedUrls.local[0]);
    } finally {
      await server.close();
    }
  });
}

test("chessground plays a move and a premove, and takes back", async () => {
  await esbuild.build({ entryPoints: ["chessground/main.ts"], bundle: true, outdir: "chessground/target" });
  await visit(`${site}/chessground/`, async (page) => {
    const { x, y, width } = (await page.locator("cg-board").boundingBox()) ?? assert.fail();
    const along = (letter: string, first: string): number =>
      (Math.abs(letter.charCodeAt(0) - first.charCodeAt(0)) + 0.5) * (width / 8);
    for (const [file, rank] of ["e2", "e4", "g1", "f3"])
      await page.mouse.click(x + along(file, "a"), y + along(rank, "8"));
    await page.getByText(/1\. e4 \S+ 2\. Nf3/).waitFor();
    await page.click("#undo");
    assert.match(await page.innerText("#record"), /1\. e4 \S+ \*/);
  });
});

test("a chess page downloads at most 120 kB", { skip: process.env["QILU_PROFILE"] }, async (t) => {
  const script = 'import { Game } from "qilu/chess";\ndocument.body.append(new Game().legalMoves().join());';
  const root = project("size", {
    "index.html": html('<script type="module" src="./main.js"></script>'),
    "main.js": script,
  });
  await (await import(`${"vite8"}`)).build({ root, logLevel: "error" });
  const built = readdirSync("size/dist", { recursive: true }).map((name) => `size/dist/${name}`);
  const sizes = built.filter((it) => statSync(it).isFile()).map((it) => gzipSync(readFileSync(it)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes with gzip`);
  assert.ok(total <= 120_000, `${total} bytes`);
});

test(
  "the whole module is below the 8 MB that Chrome compiles without waiting",
  { skip: process.env["QILU_PROFILE"] },
  () => {
    assert.ok(statSync("node_modules/qilu/dist/qilu.wasm").size < 8_000_000);
  },
);
