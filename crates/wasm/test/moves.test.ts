// Moves as boards send and show them, and the entries that have one game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, games } from "qilu";
import * as chaigou from "qilu/chaigou";
import * as chess from "qilu/chess";
import * as draughts from "qilu/draughts";
import * as shuqi from "qilu/shuqi";

for (const [entry, Chess] of [
  ["qilu", Game],
  ["qilu/chess", chess.Game],
] as const) {
  test(`${entry}: a move says what it does, and undo gives it back`, () => {
    const position = "1n6/P5k1/8/3pP3/8/8/8/4K2R w K d6 0 9";
    const game = new Chess({ position });
    assert.equal(game.play({ from: "a7", to: "b8", promotion: "n" }), "a7b8n");
    const promotion = { plain: "a7b8n", san: "axb8=N", side: "white", from: "a7", to: "b8", piece: "pawn" };
    const rest = { captured: "knight", promotion: "knight", before: position, after: game.position };
    assert.deepEqual([game.lastMove, ...game.playedMoves()], Array(2).fill({ ...promotion, ...rest }));
    assert.deepEqual([game.undo(), game.undo(), game.lastMove], [{ ...promotion, ...rest }, null, null]);
    assert.deepEqual(
      game
        .moves("e5")
        .map((it) => [it.san, it.captured])
        .sort(),
      [
        ["e6", null],
        ["exd6", "pawn"],
      ],
    );
    assert.equal(game.readMove({ from: "e1", to: "h1" }).san, "O-O");
    assert.equal(game.readMove({ from: "a7", to: "a8", promotion: "rook" }).plain, "a7a8r");
    assert.throws(() => game.play({ from: "a7", to: "a8" }), { code: "ambiguous" });
    assert.throws(() => game.play({ from: "a7", to: "a8", promotion: "king" }), { code: "syntax" });
    assert.throws(() => game.play({ from: "e5", to: "e7" }), { name: "QiluError" });
    assert.deepEqual([game.isLegal({ from: "e5", to: "z9" }), game.isLegal("e5e7q")], [false, false]);
    assert.equal(game.readMove({ from: "e5", to: "e6", promotion: "q" }).promotion, null);
    assert.equal(game.play("e5e6q"), "e5e6");
  });

  test(`${entry}: premoves are the moves that some reply makes legal`, () => {
    const game = new Chess();
    assert.deepEqual([game.dests().size, game.dests().get("g1")], [10, ["f3", "h3"]]);
    for (const move of ["e4", "e6", "e5"]) game.play(move);
    assert.deepEqual(game.premoves().get("e5")?.sort(), ["d6", "f6"]);
    game.resign("black");
    assert.deepEqual([game.dests().size, game.premoves().size], [0, 0]);
  });

  test(`${entry}: the board answers for attacks, pins, checks and rights`, () => {
    const game = new Chess({ position: "4k3/4r3/8/8/1b6/8/4N3/R3K3 w Q" });
    assert.deepEqual(
      [game.checkers(), game.attackers("e2", "black"), game.attacks("a1").length],
      [["b4"], ["e7"], 11],
    );
    assert.deepEqual(
      [[...game.pins("white")], [...game.castlingRights("white").values()]],
      [[["e2", "e7"]], ["a1"]],
    );
    assert.deepEqual(
      [game.pieceAt("b4"), game.pieceAt("a2")],
      [{ point: "b4", side: "black", kind: "bishop" }, null],
    );
    assert.throws(() => game.afterNullMove(), { name: "QiluError" });
    assert.deepEqual(
      [new Chess().afterNullMove().turn, game.hasInsufficientMaterial("white")],
      ["black", false],
    );
  });

  test(`${entry}: clocks run, are stored, and lose the game`, () => {
    const game = new Chess();
    game.setClocks("3:00+2", { second: "1:00" });
    game.runClock(5000);
    game.play("e4");
    const copy = Chess.fromJSON(JSON.parse(JSON.stringify(game)));
    assert.deepEqual(
      copy.clocks?.map((it) => it.leftMillis),
      [177_000, 60_000],
    );
    copy.runClock(60_001);
    assert.deepEqual([copy.outcome?.winner, copy.outcome?.reason], ["white", "timeout"]);
  });

  test(`${entry}: a record opens at the end of its main line`, () => {
    const pgn =
      '\ufeff[White "A \\"B\\" ]"]\r\n\r\n1.e4! {(} e5 $2 (1... c5 {)} (1... d5)) ; 2. a3\r\n2. Nf3 2... Nc6?! *\n\n1. d4 *';
    const { game, tags } = Chess.readRecord(pgn);
    assert.deepEqual([game.history("san"), tags.get("White")], [["e4", "e5", "Nf3", "Nc6"], 'A "B" ]']);
    assert.equal(Chess.readRecord(game.toRecord(tags)).tags.get("White"), 'A "B" ]');
    for (const wrong of ["", "1. e4 e4 *", "1. e4 {", '[Variant "Go"] 1. e4 *'])
      assert.throws(() => Chess.readRecord(wrong), { name: "QiluError" }, wrong);
    assert.deepEqual(Chess.readRecord("1.e4 e5 ; hi\r2.Nf3 Nc6 *").game.plies, 4);
    assert.equal(Chess.readRecord('[Fen "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] 1. e4 *').game.pieces().length, 3);
    const stale = Chess.readRecord('[FEN "4k3/P7/8/8/8/8/8/4K3 w KQkq - 0 1"] *').game;
    assert.equal(stale.play({ ...stale.readMove("a8=Q"), promotion: "knight" }), "a7a8n");
    for (const lossy of ["1. e4 e5 [#] 2. Nf3", "1. e4 e5 3. Bb5 a6", "1. e4 -- 2. d4 e5", "* My games *"])
      assert.throws(() => Chess.readRecord(lossy), { name: "QiluError" }, lossy);
    assert.throws(() => game.toRecord({ "a b": "c" }), { name: "QiluError" });
    assert.throws(() => new Chess({ fen: "" } as never), TypeError);
    assert.throws(() => Chess.fromJSON(["chess", {}]), { code: "syntax" });
  });
}

test("the small reader of PGN refuses two games that run into each other", () => {
  for (const two of [
    "1. e4 e5\n\n1. d4 d5 *",
    '[Event "a"]\n\n[Event "b"]\n\n1. e4 *',
    "1. e4 0000 2. 0000 e5",
  ])
    assert.throws(() => chess.Game.readRecord(two), { name: "QiluError" }, two);
});

test("each game's entry plays, stores and writes as the whole package does", () => {
  let state = 3;
  for (const [family, entry] of Object.entries({ chess, draughts, chaigou, shuqi })) {
    const own = games.filter((it) =>
      family === "chess" ? /^chess(960)?$/.test(it.name) : it.family === family,
    );
    assert.deepEqual(entry.games, own);
    assert.throws(() => new entry.Game("go"), entry.QiluError);
    for (const { name, startCount } of own) {
      const options = { number: 77 % startCount };
      const [alone, whole] = [new entry.Game(name, options), new Game(name, options)];
      while (!whole.isOver && whole.plies < (family === "chess" ? 150 : 12)) {
        const moves = alone.moves();
        assert.deepEqual([moves, alone.dests()], [whole.moves(), whole.dests()]);
        const move = moves[(state = (state * 48271) % 2147483647) % moves.length];
        assert.equal(alone.play(move), whole.play(move));
      }
      const tags = { White: "Ann", Annotator: "小明" };
      assert.equal(alone.toRecord(tags), whole.toRecord(tags));
      const Alone = entry.Game as typeof chess.Game;
      const read = Alone.readRecord(whole.toRecord(tags));
      assert.deepEqual([read.game.history(), read.game.kind.name], [whole.history(), name]);
      assert.equal(Game.readRecord(read.game.toRecord(read.tags)).game.position, whole.position);
      assert.deepEqual(Alone.fromJSON(whole.toJSON()).toJSON(), whole.toJSON());
      if ("toSvg" in alone) assert.equal(alone.toSvg(), whole.toSvg());
    }
  }
  assert.deepEqual(new shuqi.Game().ways("a1-e8")[0].legs, [[8, 7, 1]]);
});

test("a capture of several pieces and a drop have their ends", () => {
  const capture = new draughts.Game({ position: "W:W32:B28,19" }).readMove({ from: "32", to: "14" });
  assert.deepEqual([capture.plain, capture.piece, capture.captured], ["32x14", "man", "man"]);
  const drop = new Game("crazyhouse", { position: "4k3/8/8/8/8/8/8/4K3[N] w - - 0 1" }).readMove("N@f6");
  assert.deepEqual([drop.from, drop.to, drop.piece, drop.promotion], ["N@", "f6", "knight", null]);
});
