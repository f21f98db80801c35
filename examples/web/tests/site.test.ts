// The site as a whole: its size, its life without a network, and what the releases wrote.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { SITE, serve } from "../tools/server.js";
import { click, copied, moves, text, untilMoves } from "./board.js";
import { address, load, onPage, reload } from "./harness.js";

void test("the download is under 2 MB compressed", { skip: process.env["QILU_PROFILE"] }, (t) => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(new URL(name, SITE))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes with gzip`);
  assert.ok(total < 2_000_000);
});

onPage("it opens and plays with its server gone", {}, async (page) => {
  const own = await serve(0);
  try {
    await load(page, `${own.address}#game=chess`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  } finally {
    await own.close();
  }
  await reload(page);
  await page.selectOption("#opponent", "1");
  await click(page, "e2 e4");
  await untilMoves(page, 2);
});

/** The release's page wrote each link, and showed that position and that many moves. Never write them anew. */
const RELEASED = readFileSync("tests/released.tsv", "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));

async function assertShows(page: Page, [link, plies, position]: string[]): Promise<void> {
  assert.deepEqual(
    [(await moves(page)).length, await copied(page, "#copy-position")],
    [Number(plies), position],
    link,
  );
}

onPage("the release's links open", {}, async (page) => {
  for (const row of RELEASED) {
    await page.evaluate(
      (link) => new Promise((done) => (addEventListener("hashchange", done), (location.hash = link))),
      row[0] ?? "",
    );
    await assertShows(page, row);
  }
});

onPage("the release's storage opens, and its game outlasts a link", {}, async (page) => {
  const [stored = [], linked = []] = RELEASED;
  const storeAsReleased = (link = "") =>
    page.evaluate(
      (game) => (
        localStorage.clear(),
        Object.assign(localStorage, { "qilu-game": game, "qilu-language": "zh" }),
        null
      ),
      link,
    );
  await storeAsReleased(stored[0]);
  await load(page, address);
  await reload(page);
  await assertShows(page, stored);
  assert.equal(await text(page, "#new"), "新局");

  await storeAsReleased(stored[0]);
  await load(page, address + linked[0]);
  await assertShows(page, linked);
  await page.click("#earlier");
  await page.click(".shelved");
  await assertShows(page, stored);
});

onPage("the second release's games and tournament open", {}, async (page) => {
  const { storage, earlier, standings } = JSON.parse(readFileSync("tests/released.json", "utf8"));
  await page.evaluate((all) => (localStorage.clear(), void Object.assign(localStorage, all)), storage);
  await load(page, address);
  await assertShows(page, RELEASED.at(-1) ?? []);
  assert.match(await copied(page, "#copy-record"), /Best by test\. 好棋.*c5 \$1/s);
  await page.click("#tab-tournament");
  const cells = await page.locator("#standings td").allInnerTexts();
  assert.equal(cells.filter(Boolean).join(" "), standings);
  await page.click("#tab-board");
  await page.click("#earlier");
  assert.equal(await page.locator(".shelved").count(), earlier);
});
