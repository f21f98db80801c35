import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Game, Tree, convertRecords, identify, lessons, readRecords } from "qilu";

const PGN = '[White "小明"]\n\n1. e4 $1 {Best. [%clk 0:03:00]} e5 (1... c5) 2. Nf3 1-0\n';

test("an annotated game is read, changed and written", () => {
  const [record] = readRecords(PGN);
  const tree = record.toTree();
  const [e4, e5] = tree.mainLine();
  assert.deepEqual([tree.header().tags.get("White"), tree.header().result], ["小明", "1-0"]);
  assert.deepEqual([e4.comment, e4.notes().clock, e4.notes().glyphs], ["Best.", 180_000, [1]]);
  assert.deepEqual([e5.number, e5.isSecond, e5.move], [1, true, "e7e5"]);
  assert.ok(e4.play("e5") === e5 && e5.parent === e4);

  const french = e4.play("e6");
  french.annotate({ eval: { hundredths: 20 }, arrows: [{ color: "green", from: "d2", to: "d4" }] });
  french.ending = { winner: "white", reason: "resignation" };
  french.promoteToMain();
  e5.remove();
  assert.match(
    tree.toRecord().replaceAll("\n", " "),
    /e6 \{\[%eval 0.20\] \[%cal Gd2d4\]\} \(1\.\.\. c5\) 1-0/,
  );
  assert.throws(() => e5.play("Nf3"), { code: "removed-node" });
});

test("notes change all together or not at all", () => {
  const { root } = new Tree(new Game("chess"));
  const marks = [{ color: "red", point: "z9" }] as const;
  assert.throws(() => root.annotate({ comment: "Lost", marks }), { code: "syntax" });
  assert.equal(root.comment, "");
});

test("notes are copied whole, and one that is undefined is kept", () => {
  const [record] = readRecords("1. e4 $1 {Best. [%eval #-3,18] [%clk 0:00:10] [%csl Gd5]} e5 *");
  const [e4, e5] = record.toTree().mainLine();
  e5.annotate(e4.notes());
  e5.annotate({ clock: undefined } as never);
  assert.deepEqual(e5.notes(), e4.notes());
  assert.deepEqual([e5.notes().eval, e5.notes().clock], [{ mate: -3, depth: 18 }, 10_000]);
});

test("what holds no game is refused", () => {
  assert.throws(() => [...readRecords("Dear Sir")], { code: "no-game" });
  assert.throws(() => [...readRecords(gzipSync(PGN))], { code: "unreadable" });
});

test("bytes read the same in each encoding", () => {
  const [before, after] = PGN.split("小明").map((part) => Buffer.from(part));
  const gbk = Buffer.concat([before, Buffer.from([0xd0, 0xa1, 0xc3, 0xf7]), after]);
  const windows = `\ufeff${PGN.replaceAll("\n", "\r\n")}`;
  for (const source of [
    gbk,
    windows,
    Buffer.from(windows, "utf16le"),
    new TextEncoder().encode(PGN).buffer,
  ]) {
    assert.equal(convertRecords(source), convertRecords(PGN));
    assert.equal(identify(source)[0].open().tree.toRecord(), convertRecords(PGN));
  }
});

test("a fault has its place, and the next game is still read", () => {
  const [bad, good] = readRecords("1. 32-28 19-23 2. 31-27 *\n\n1. 31-26 *");
  const place = { game: 0, line: 1, column: 19, ply: 3 };
  assert.deepEqual([bad.check().faults[0].place, good.check().plies], [place, 1]);
  assert.throws(() => bad.toTree(), { code: "capture-required", place });
  const { tree, findings } = bad.proofread();
  assert.deepEqual([findings[0].node === tree.end, tree.end.notes().unplayed], [true, ["31-27"]]);
});

test("records convert to another notation", () => {
  assert.match(convertRecords("1. Nf3 *", { notation: "lan" }), /1\. Ng1-f3/);
});

test("every lesson replays, and comes back from its record", () => {
  assert.equal(lessons.length, 11);
  for (const { name } of lessons) {
    const record = Tree.ofLesson(name).toRecord();
    assert.equal(identify(record)[0].open().tree.toRecord(), record);
  }
  assert.deepEqual(Tree.ofLesson("tiger").end.game().scores, [285, 0]);
});
