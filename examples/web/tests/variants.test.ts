// The chess variants, and teaching boards without kings.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { at, centreOf, click, copied, drag, moves, paste, pieceOn, setUp, text, type } from "./board.js";
import { untilMoves } from "./board.js";
import { PHONE, loadAfresh, onPage, picture, reload } from "./harness.js";

const POCKETS = { game: "crazyhouse", position: "r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R[QNNPPbnp] w - - 0 1" };
const PAWNS = "8/pp3ppp/4p3/8/3P4/8/PP3PPP/8 w - - 0 1";

const countIn = (page: Page, pocket: string) => page.getAttribute(at(pocket), "data-count");

onPage("a piece is dropped by clicks, by a drag, by keys and by typing", { link: POCKETS }, async (page) => {
  await click(page, "N@");
  assert.equal(await page.locator(".target").count(), 64 - 18);
  await picture(page, "crazyhouse");
  await click(page, "f3");
  await drag(page, "n@", "f6");
  await page.focus(at("h1"));
  for (const key of ["ArrowDown", "Enter", "ArrowUp", "ArrowUp", "ArrowUp", "Enter"])
    await page.keyboard.press(key);
  await type(page, "@e6");
  assert.deepEqual(await moves(page), ["N@f3", "N@f6", "Q@h3", "@e6"]);
  assert.deepEqual([await countIn(page, "N@"), await countIn(page, "n@")], ["1", "0"]);

  await loadAfresh(page, await copied(page, "#share"));
  assert.deepEqual([await pieceOn(page, "f6"), await countIn(page, "N@")], ["black knight", "1"]);
});

onPage("a drop that fails says why, and another piece can be taken up", { link: POCKETS }, async (page) => {
  await click(page, "P@ d8");
  assert.match(await text(page, "#message"), /pawn/i);
  await drag(page, "N@", "a2");
  assert.match(await text(page, "#message"), /a2/);
  await drag(page, "a2", "N@");
  await click(page, "R@ a2 P@ Q@ d4");
  assert.deepEqual(await moves(page), ["Q@d4"]);
});

onPage("each side's pockets stay at its end, on a phone too", { link: POCKETS, ...PHONE }, async (page) => {
  const fromTop = async (points: string[]): Promise<number[]> =>
    Promise.all(points.map(async (point) => (await centreOf(page, at(point)))[1]));
  const heights = await fromTop(["p@", "e8", "e1", "P@"]);
  assert.deepEqual(
    heights,
    heights.toSorted((a, b) => a - b),
  );
  assert.ok(heights.every((y) => y > 0 && y < PHONE.viewport.height));
  await picture(page, "crazyhouse-phone");
  await page.click("#flip");
  const flipped = await fromTop(["P@", "e1", "e8", "p@"]);
  assert.deepEqual(
    flipped,
    flipped.toSorted((a, b) => a - b),
  );
});

onPage("checks are counted, pieces explode, and a pawn becomes a king", { ...PHONE }, async (page) => {
  await paste(page, '[Variant "Three-check"]\n\n1. e4 f5 2. Qh5+ *');
  assert.match(await text(page, "#sides"), /2 checks to go.*3 checks to go/s);
  assert.equal(await page.locator(".tally circle").count(), 5);
  await picture(page, "three-check");

  await paste(page, '[Variant "Atomic"]\n\n1. Nf3 a6 2. Ne5 a5 *');
  await click(page, "e5 f7");
  const left = await Promise.all(["f7", "e8", "g8", "g7"].map((point) => pieceOn(page, point)));
  assert.deepEqual(left, [null, null, null, "black pawn"]);
  assert.equal(await page.locator("#status.ended").count(), 1);
  await picture(page, "atomic");

  await setUp(page, "antichess", "8/P7/8/8/8/8/7p/8 w - - 0 1");
  await click(page, "a7 a8");
  await page.click("#choices >> text=King");
  assert.deepEqual(await moves(page), ["a8=K"]);
});

onPage("a variant starts as Chess960 does, and is kept so", { link: "game=antichess" }, async (page) => {
  assert.ok(await page.isHidden("#shuffled"));
  await page.selectOption("#game", "crazyhouse");
  await page.selectOption("#opponent", "1");
  await page.check("#shuffled");
  await click(page, "e2 e4");
  await untilMoves(page, 2);
  await reload(page);
  assert.deepEqual([await page.inputValue("#game"), await page.isChecked("#shuffled")], ["crazyhouse", true]);
  const record = await copied(page, "#copy-record");
  assert.match(record, /\[Variant "Crazyhouse"\].*\[Chess960 "1"\]/s);
  await page.selectOption("#game", "chess");
  await paste(page, record);
  assert.deepEqual([await page.isChecked("#shuffled"), (await moves(page)).length], [true, 2]);
});

onPage("a pasted FEN opens as the variant that it shows", {}, async (page) => {
  for (const [game, position] of [
    ["crazyhouse", POCKETS.position],
    ["three-check", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +1+0"],
    ["chess", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"],
  ] as const) {
    await page.selectOption("#game", "shuqi");
    await paste(page, position);
    assert.equal(await page.inputValue("#game"), game);
  }
});

onPage("a board without kings is moved on, annotated and exported", { link: "game=chess" }, async (page) => {
  await paste(page, PAWNS);
  assert.match(await text(page, "#faults"), /king/);
  await click(page, "d4 d5 e6 d5");
  await picture(page, "teaching");
  const link = await copied(page, "#share");
  await page.click("#edit");
  await page.fill("#comment", "An isolated pawn.");
  await reload(page);
  const record = await copied(page, "#copy-record");
  assert.ok(record.includes(`[FEN "${PAWNS}"]`) && record.includes("1. d5 exd5 {An isolated pawn.}"));

  for (const copy of [link, record]) {
    await loadAfresh(page, link.replace(/#.*/, ""));
    await paste(page, copy);
    assert.deepEqual([await page.inputValue("#game"), await moves(page)], ["chess", ["d5", "exd5"]]);
    assert.match(await text(page, "#faults"), /king/);
  }
});

onPage("a lone knight moves again after a pass", { link: "game=chess" }, async (page) => {
  await paste(page, "8/8/8/8/8/8/8/N7 w");
  assert.ok(await page.isHidden("#pass"));
  await click(page, "a1 b3");
  await page.click("#pass");
  await click(page, "b3 d4");
  await reload(page);
  assert.deepEqual([await moves(page), await pieceOn(page, "d4")], [["Nb3", "--", "Nd4"], "white knight"]);
});
