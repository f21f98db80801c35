// Whatever is pasted opens whole, or asks, or leaves the game alone.

import assert from "node:assert/strict";
import { COURSE, copied, moves, paste, pieceOn, text, variations } from "./board.js";
import { CHINESE, address, load, loadAfresh, onPage, picture, reload } from "./harness.js";

const PGN = `[Event "Club night"]
[White "Ann"]
[Black "小明"]
[Result "1-0"]

1. e4 $1 {Takes the centre.} e5 (1... c5 {The Sicilian.} 2. Nf3) 2. Nf3 Nc6 1-0`;
const PDN = `[White "Ann"]
[Black "小明"]
[GameType "20"]

1. 32-28 {Takes the centre.} 19-23 (1... 18-23 {The Sicilian.}) 2. 28x19 14x23 2-0`;

for (const [format, record, result] of [
  ["PGN", PGN, "1-0"],
  ["PDN", PDN, "2-0"],
] as const) {
  onPage(`an annotated ${format} is shown while stepping, and kept`, {}, async (page) => {
    await paste(page, record);
    assert.match(await text(page, "#sides"), /Ann\s+小明/);
    assert.equal(await text(page, "#status"), `A win for white (${result})`);
    await page.click("#first");
    await page.click("#next");
    assert.equal(await text(page, "#notes"), "Takes the centre.");
    await picture(page, format.toLowerCase());
    await page.click(".variation > .move");
    assert.equal(await text(page, "#notes"), "The Sicilian.");

    const copy = await copied(page, "#copy-record");
    for (const part of [
      '[Black "小明"]',
      "{Takes the centre.}",
      "(1... ",
      "Sicilian.}",
      `[Result "${result}"]`,
    ]) {
      assert.ok(copy.includes(part), part);
    }
    const link = await copied(page, "#share");
    await loadAfresh(page, link);
    assert.deepEqual(
      [await copied(page, "#copy-record"), await text(page, "#notes")],
      [copy, "The Sicilian."],
    );
    assert.equal(await text(page, "#record > .result"), `A win for white (${result})`);
  });
}

onPage("a null move and a bare set-up open", {}, async (page) => {
  await paste(page, "1. e4 -- 2. d4 *");
  await reload(page);
  assert.deepEqual([await moves(page), await pieceOn(page, "d4")], [["e4", "--", "d4"], "white pawn"]);
  await page.selectOption("#game", "shuqi");
  await paste(page, '[SetUp "1"]\n[FEN "k7/8/8/8/8/8/8/KR6 b - - 0 40"]\n\n*');
  assert.deepEqual([await page.inputValue("#game"), await pieceOn(page, "b1")], ["chess", "white rook"]);
});

onPage(
  "a Russian position is a question on a fresh page",
  { link: "game=russian&moves=c3-d4" },
  async (page) => {
    const position = await copied(page, "#copy-position");
    await loadAfresh(page, address);
    await paste(page, position);
    await page.click("#choices >> text=Russian");
    assert.deepEqual([await page.inputValue("#game"), await pieceOn(page, "d4")], ["russian", "white man"]);
  },
);

onPage("a course record opens as printed, marked, and is repaired on request", CHINESE, async (page) => {
  await paste(page, COURSE);
  await page.click("#choices >> text=猛龙过江");
  const faulty = () =>
    page.$$eval("#record > .fault", (faults) => {
      const numberOf = (it: Element | null): string | null =>
        it?.matches(".number") ? it.textContent : numberOf(it?.previousElementSibling ?? null);
      return [...new Set(faults.map(numberOf))].join(" ");
    });
  await page.waitForSelector("#repair");
  assert.equal(await faulty(), "16. 17. 20. 21. 22.");
  assert.equal(await page.locator("#record > :is(.move, .unplayed)").count(), 23);
  assert.match(await text(page, "#notes"), /“⑤右斜进移”.*“右斜进”应为“左斜进”/);
  await picture(page, "guide-faults");

  await reload(page);
  assert.ok((await copied(page, "#copy-record")).includes("◎左斜进跨④⑤⑨（9－5－4＝0）"));
  await page.click("#repair");
  await page.click("#last");
  assert.deepEqual([(await moves(page)).length, await faulty()], [23, "16. 17. 20. 21. 22."]);
  assert.match(await text(page, "#sides"), /285/);
  assert.ok((await copied(page, "#copy-record")).includes("[%written ⑤右斜进移]"));
  await picture(page, "repaired");
});

onPage("an illegal move is marked, and what follows it is kept", {}, async (page) => {
  await paste(page, "1. e4 e5 (1... c5) 2. Ke3 Nc6 1-0");
  assert.deepEqual([await moves(page), await variations(page)], [["e4", "e5"], ["c5"]]);
  assert.deepEqual(await page.locator(".unplayed").allTextContents(), ["Ke3", "Nc6", "1-0"]);
  assert.equal(await text(page, ".faulty"), "Ke3");
});

onPage("a file in GBK opens", {}, async (page) => {
  const name = Buffer.from([0xd0, 0xa1, 0xc3, 0xf7]);
  const buffer = Buffer.concat([Buffer.from('[White "'), name, Buffer.from('"]\r\n\r\n1. e4 *\r\n')]);
  await page.click("#paste");
  // Only a script can hand Firefox a file that is not on a disk.
  await page.$eval(
    "#file",
    (input: HTMLInputElement, bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "game.pgn"));
      input.files = transfer.files;
      input.dispatchEvent(new Event("change"));
    },
    [...buffer],
  );
  await page.waitForSelector("#sides >> text=小明");
  assert.deepEqual(await moves(page), ["e4"]);
});

onPage("a saved file is the record", { link: "game=chess&moves=e4", only: "chromium" }, async (page) => {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  const saved = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  assert.deepEqual([download.suggestedFilename(), saved], ["chess.pgn", await copied(page, "#copy-record")]);
});

onPage("each game comes back from its link and its record", {}, async (page) => {
  const lines = {
    chess960: "e2e4 e7e5",
    russian: "c3-d4 f6-e5 d4xf6",
    "chaigou-classic": "c1xc3 a3-a2",
    "shuqi-grade3": "a1-e8 o1-k8",
  };
  for (const [game, line] of Object.entries(lines)) {
    await paste(page, `#${new URLSearchParams({ game, moves: line })}`);
    const played = await moves(page);
    assert.equal(played.length, line.split(" ").length);
    for (const copy of [await copied(page, "#share"), await copied(page, "#copy-record")]) {
      await page.selectOption("#game", "english");
      await paste(page, copy);
      assert.deepEqual([await page.inputValue("#game"), await moves(page)], [game, played]);
    }
  }
});

onPage("bad input keeps the game, and all text stays text", { link: "game=chess&moves=e4" }, async (page) => {
  const markup = "<img/src=x/onerror=alert(1)>";
  for (const bad of [
    "1. Ke3 d5 *",
    "k7/8/8/8/8/8/8/K6K w - -",
    "",
    "#game=chess&length=14&record=MS4gZDQg",
    "Nf3 Nf6 Ng1 Ng8 ".repeat(1251),
  ]) {
    await paste(page, bad);
    await page.waitForSelector("#paste-message:not(:empty)");
    await page.click("#close-paste");
  }
  for (const bad of ["game=chess&moves=e5", "%", `game=${markup}`]) {
    await load(page, `${address}#${bad}`);
    assert.match(await text(page, "#message"), /link cannot be opened/);
    assert.deepEqual(await moves(page), ["e4"]);
  }
  assert.ok((await text(page, "#message")).includes(markup));
  await paste(page, `[White "${markup}"]\n1. d4 {${markup}} ${markup} *`);
  assert.ok((await text(page, "#title")).includes(markup));
  assert.equal(await page.locator("img").count(), 0);
});
