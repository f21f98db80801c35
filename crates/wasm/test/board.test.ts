// A board to query and to edit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Book, Game, Setup, Tree, defineDraughts, games, indexRecords, readRecords } from "qilu";

test("every game's start can be built from an empty board", () => {
  for (const { name } of games) {
    const [game, setup] = [new Game(name), new Setup(name)];
    setup.clear();
    assert.equal(setup.bitboard(), 0n);
    for (const piece of game.pieces()) setup.put(piece);
    assert.deepEqual([setup.faults(), setup.toGame().pieces()], [[], game.pieces()], name);
  }
});

test("a set-up lists its faults until they are mended", () => {
  const setup = new Game("chess").setup();
  assert.equal(setup.bitboard({ side: "white", kind: "pawn" }), 0xff00n);
  assert.equal(setup.remove("h1")?.kind, "rook");
  assert.deepEqual(
    setup.faults().map((it) => it.code),
    ["bad-castling-right"],
  );
  assert.throws(() => setup.toGame(), { code: "impossible-position" });
  Object.assign(setup, { castling: "Qkq", turn: "black", fullmoveNumber: 7, halfmoveClock: 2 });
  assert.ok(setup.toGame().position.endsWith("RNBQKBN1 b Qkq - 2 7"));
  assert.equal(new Setup("draughts").castling, null);
  assert.throws(() => (new Setup("draughts").castling = "K"), { name: "QiluError" });
});

test("lines, symmetries and EPD", () => {
  const game = new Game("chess");
  assert.equal(game.writeLine(["e2e4", "e7e5", "g1f3"]), "1. e4 e5 2. Nf3");
  for (const symmetry of game.symmetries)
    assert.ok(game.transformed(symmetry).isLegal(game.transformMove("e4", symmetry)));
  const line = 'k7/8/1K6/8/8/8/8/7R w - - bm Rh8#; id "one";';
  const { game: puzzle, operations } = Game.readEpd(line);
  assert.deepEqual([operations.get("bm"), puzzle.toEpd(operations)], [["h1h8"], line]);
  assert.deepEqual(puzzle.search({ depth: 2, multipv: 3 })?.lines.length, 3);
});

test("a Polyglot book gives its moves", () => {
  const [game, entry] = [new Game("chess"), new DataView(new ArrayBuffer(16))];
  assert.equal(game.polyglotKey, 0x463b96181691fc9cn);
  entry.setBigUint64(0, game.polyglotKey);
  entry.setUint16(8, (12 << 6) | 28);
  entry.setUint16(10, 5);
  const book = new Book(entry.buffer);
  assert.deepEqual(
    [book.size, book.moves(game), book.pick(game)],
    [1, [{ move: "e2e4", weight: 5, learn: 0 }], "e2e4"],
  );
  assert.throws(() => new Book(new Uint8Array(3)), { code: "cut-book" });
  const games = ["1. e4 e5", "1. e4 c5", "1. d4"].map((pgn) => Game.readRecord(pgn).game);
  const made = new Book(Book.write(games, 1));
  assert.deepEqual([made.size, made.moves(game)[0]], [2, { move: "e2e4", weight: 2, learn: 0 }]);
});

test("a game tells a check ahead, and a set-up has each dialect of FEN", () => {
  const game = new Game("chess", { position: "4k3/8/8/8/8/8/8/4K2R w K" });
  assert.deepEqual([game.givesCheck("Rh8"), game.givesCheck({ from: "e1", to: "g1" })], [true, false]);
  assert.equal(game.setup().fen("shredder"), "4k3/8/8/8/8/8/8/4K2R w H - 0 1");
});

test("a file is read from a bookmark of its index", () => {
  const file = ["安", "Bo", "Cy"].map((name) => `[White "${name}"]\n\n1. e4 *\n\n`).join("");
  const index = [...indexRecords(file)];
  const rest = [...readRecords(file, { from: JSON.parse(JSON.stringify(index[1].bookmark)) })];
  assert.deepEqual([index.length, ...rest.map((it) => it.header().tags.get("White"))], [3, "Bo", "Cy"]);
});

test("a variant of one's own is played by its name", () => {
  const kind = defineDraughts({ name: "small", width: 6, height: 6, rowsOfMen: 2 });
  const game = new Game("small");
  assert.deepEqual([game.pieces().length, game.legalMoves().length, game.kind], [12, 5, kind]);
  assert.throws(() => defineDraughts({ name: "chess" }), { code: "name-taken" });
});

test("a drawing has its size and its colours", () => {
  const svg = new Game("chess").toSvg({
    size: 321,
    arrows: [["e2", "e4", "#123456"]],
    highlights: ["a1", ["d4", "#abcdef"]],
  });
  for (const part of ['width="321"', "#123456", "#abcdef"]) assert.ok(svg.includes(part), part);
  assert.throws(() => new Game("chess").toSvg({ arrows: [["e2", "e4", '"><script>']] }), { code: "syntax" });
  const { root } = new Tree(new Game("chess"));
  root.annotate({ arrows: [{ color: "red", from: "e2", to: "e4" }] });
  assert.equal(root.toSvg(), root.game().toSvg({ arrows: [["e2", "e4", "red"]] }));
});
