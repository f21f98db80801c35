import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Tree, readRecords } from "qilu";

test("a captured piece goes to a pocket, and is dropped by two clicks", () => {
  const game = new Game("crazyhouse");
  assert.deepEqual([game.pockets(), game.remainingChecks], [[], null]);
  for (const move of ["e4", "d5", "exd5", "Qxd5"]) game.play(move);
  assert.deepEqual(game.pockets(), [
    { point: "P@", side: "white", kind: "pawn" },
    { point: "p@", side: "black", kind: "pawn" },
  ]);
  assert.deepEqual(game.click("e4", game.click("P@")).moves, ["P@e4"]);
  const trace = game.trace("@e4");
  assert.deepEqual(trace.stops, ["P@", "e4"]);
  game.play("@e4");
  assert.match(game.toSvg({ trace }), /data-point="P@" data-count="0"/);
  assert.match(game.toSvg({ flipped: true }), /data-point="p@" data-piece="black pawn" data-count="1"/);
});

test("a mark on a pocket is refused, since no record can hold it", () => {
  const { root } = new Tree(new Game("crazyhouse"));
  assert.throws(() => root.annotate({ marks: [{ point: "N@", color: "red" }] }), { code: "syntax" });
});

test("the third check wins", () => {
  const game = new Game("three-check", { position: "4k3/8/8/8/8/8/8/R3K3 w - - 1+2 0 1" });
  assert.deepEqual([game.remainingChecks, game.pockets()], [[1, 2], null]);
  game.play("Ra8");
  assert.deepEqual([game.remainingChecks, game.outcome?.reason], [[0, 2], "checks"]);
  assert.deepEqual([new Game("chess").remainingChecks, new Game("chess").pockets()], [null, null]);
});

test("a board without kings opens if it is lenient, and is written back", () => {
  const position = "8/pp3ppp/4p3/8/3P4/8/PP3PPP/8 w - - 0 1";
  assert.throws(() => new Game("chess", { position }), { code: "impossible-position" });
  const game = new Game("chess", { position, lenient: true });
  game.play("d5");
  assert.equal(Game.fromJSON(game.toJSON()).position, game.position);
  const [record] = readRecords(new Tree(game).toRecord());
  const { tree, notices } = record.proofread();
  assert.deepEqual([tree.kind.name, tree.end.position], ["chess", game.position]);
  assert.equal(notices[0].code, "missing-king");
});
