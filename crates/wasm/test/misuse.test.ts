// No input traps the module: each call answers, or throws one of three errors.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as qilu from "qilu";
import { Game, QiluError, Solver, Tree, games, identify, readRecords } from "qilu";

const TEXTS = ["", "\ud800", "\0", "--", "e4", "a1-e8", "32-28", "white", "Result", "x".repeat(70_000)];
const NUMBERS = [0, 1, -1, 0.5, 2 ** 31, 2 ** 32 - 1, 2 ** 53, NaN, Infinity, 7n];
const OTHERS = [
  undefined,
  null,
  true,
  Symbol(),
  () => 1,
  {},
  { from: "e2", to: "e4", promotion: "" },
  [],
  [1],
  [null],
  ["e2", "\ud800"],
  new Uint8Array(9),
];
const VALUES: unknown[] = [...TEXTS, ...NUMBERS, ...OTHERS];

function survives(what: string, call: () => unknown): void {
  try {
    const answer = call();
    if (Object.prototype.toString.call(answer) === "[object Generator]") [...(answer as Iterable<unknown>)];
  } catch (error) {
    const isOurs = [QiluError, TypeError, RangeError].some((kind) => error instanceof kind);
    assert.ok(isOurs && !/call stack/.test(String(error)), `${what}: ${error}`);
  }
}

/** Calls each method with each pair of values, and sets each property to each. */
function tryAll(target: object, skipped: string[] = []): void {
  const members: [string, PropertyDescriptor][] = [];
  for (let it = Object.getPrototypeOf(target); it !== Object.prototype; it = Object.getPrototypeOf(it))
    members.push(...Object.entries(Object.getOwnPropertyDescriptors(it)));
  for (const [name, { value, get, set }] of members) {
    const call = value ?? set ?? get;
    if (
      ["constructor", "node", "free", "change", "bare", "held", "apply", "request", ...skipped].includes(name)
    )
      continue;
    for (const first of VALUES) {
      for (const second of call.length > 1 ? VALUES : [undefined, 2 ** 32 - 1]) {
        survives(name, () => call.call(target, first, second));
      }
    }
  }
}

test("methods take any arguments", () => {
  for (const name of ["chess", "draughts", "turkish", "chaigou", "shuqi"]) {
    const tree = new Tree(new Game(name));
    tryAll(new Game(name), ["search"]);
    tryAll(new qilu.Setup(name));
    tryAll(tree);
    tryAll(tree.root);
    tryAll(tree.end);
    assert.equal(new Game(name).plies, 0);
  }
  tryAll(new Solver([1, 2, 3]));
});

test("functions, constructors and options take any values", () => {
  const game = new Game("chess");
  const { root } = new Tree(game);
  const functions = Object.entries(qilu).filter(
    ([name, it]) => /^[a-z]/.test(name) && typeof it === "function",
  );
  const keys =
    "position number lenient draws plyLimit timeCall game encoding letters notation level style steps";
  const notes = "comment preface glyphs clock eval arrows marks highlights trace captions";
  for (const value of VALUES) {
    const wrong = value as never;
    for (const [name, call] of functions) {
      for (const other of VALUES)
        survives(name, () => Reflect.apply(call as () => void, null, [value, other]));
    }
    for (const make of [Game, Tree, Solver]) survives(make.name, () => new make(wrong));
    survives("fromJSON", () => Game.fromJSON(wrong));
    survives("fromJSON", () => Game.fromJSON(["chess", { ...game.toJSON()[1], moves: [value] }]));
    survives("numbers", () => new Solver([wrong, wrong]).values());
    for (const key of `${keys} ${notes}`.split(" ")) {
      const options = { [key]: value };
      survives(key, () => new Game("chess960", options).legalMoves());
      survives(key, () => new Solver([1, 2], options).count(3));
      survives(key, () => qilu.convertRecords("1. e4 *", options));
      survives(key, () => game.toSvg(options));
      survives(key, () => (root.annotate(options), root.tree.toRecord()));
    }
    for (const key of ["depth", "nodes", "seed"])
      survives(key, () => game.search({ [key]: value, millis: 1 }));
  }
  assert.equal(game.perft(2), 400);
});

test("damaged records open or are refused", () => {
  let state = 7;
  const below = (count: number): number => (state = (state * 48271) % 2147483647) % count;
  for (const { name } of games) {
    const game = new Game(name);
    while (game.plies < 8 && !game.isOver) game.play(game.legalMoves()[0]);
    for (const whole of [game.toRecord(), game.position]) {
      for (let round = 0; round < 12; round++) {
        const letters = [...whole];
        letters.splice(below(letters.length), below(3), "()[]{}$#\n:9-x"[below(13)]);
        const text = letters.join("");
        survives(text, () => identify(text, name).map((it) => it.open().tree.toRecord()));
      }
    }
  }
});

test("the deepest records and the greatest counters fit", () => {
  const nested = (depth: number, move: string): string =>
    `1. e4 ${`(1. ${move} `.repeat(depth)}${")".repeat(depth)} *`;
  assert.equal(identify(nested(500, "d4"))[0].open().tree.toRecord().split("(").length, 501);
  assert.equal(identify(nested(500, "d5"))[0].open().findings.length, 1);
  assert.equal([...readRecords(nested(100_000, "d4"))][0].check().faults[0].code, "too-deep");
  const late = new Game("chess", { position: "k7/8/8/8/8/8/P7/K7 b - - 0 65535" });
  assert.equal(new Tree(late).root.play("Kb8").number, 65535);
});

test("a wrong type, a strange option and a freed object say so", () => {
  const game = new Game("chess");
  assert.throws(() => game.play(1 as never), { name: "TypeError", message: "move must be a string" });
  assert.throws(() => game.perft(65), RangeError);
  assert.throws(() => game.adjudicate(undefined as never), TypeError);
  assert.throws(() => game.toSvg({ arrows: [["e2"] as never] }), TypeError);
  const { root } = new Tree(game);
  assert.throws(() => root.annotate({ eval: { hundredths: 0.5 } }), RangeError);
  for (const wrong of [{ cp: 5 }, { mate: 1, hundredths: 1 }, {}, 5])
    assert.throws(() => root.annotate({ eval: wrong as never }), TypeError);
  assert.throws(() => new Game("chess", { fen: "" } as never), {
    name: "TypeError",
    message: /`fen`.*`position`/,
  });
  assert.throws(() => new Game("chess", { position: true as never }), {
    name: "TypeError",
    message: /^position/,
  });
  for (const plyLimit of [-1, 0.5, NaN, 2 ** 32])
    assert.throws(() => new Game("chess", { plyLimit }), RangeError);
  for (const depth of [0, 65, 256]) assert.throws(() => game.search({ depth }), RangeError);
  assert.throws(() => identify(new Uint8Array((128 << 20) + 1)), RangeError);
  game.free();
  game.free();
  assert.throws(() => game.turn, { name: "TypeError", message: "the object has been freed" });
});

test("the package loads where the globals are another realm's, as under Jest's jsdom", async () => {
  const { createRequire } = await import("node:module");
  const [{ readFileSync }, { runInNewContext }] = [await import("node:fs"), await import("node:vm")];
  const require = createRequire(import.meta.url);
  const file = require.resolve("qilu");
  const module = { exports: {} as typeof import("qilu") };
  runInNewContext(readFileSync(file, "utf8"), { module, require, __dirname: file.replace(/[^/]*$/, "") });
  for (const source of ["1. e4 *", Buffer.from("1. e4 *")])
    assert.equal([...module.exports.readRecords(source)].length, 1);
});
