import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, QiluError, Solver, games, phrases, term } from "qilu";

function played(name: string, moves: string, position?: string): Game {
  const game = new Game(name, { position });
  for (const move of moves.split(" ")) game.play(move);
  return game;
}

test("every game plays, draws, stores and undoes, in each of its notations", () => {
  assert.ok(games.length >= 26);
  for (const kind of games) {
    using game = new Game(kind.name);
    for (let ply = 0; ply < 6; ply++) {
      const moves = game.legalMoves();
      for (const notation of kind.notations) {
        assert.deepEqual(
          game.legalMoves(notation).map((move) => game.writeMove(move)),
          moves,
        );
      }
      game.play(moves[ply % moves.length]);
    }
    assert.equal(game.kind, kind);
    assert.equal(game.toSvg().match(/data-piece/g)?.length, game.pieces().length);
    const copy = Game.fromJSON(JSON.parse(JSON.stringify(game)));
    assert.deepEqual([copy.history(), copy.hash64], [game.history(), game.hash64]);
    while (game.undo());
    assert.deepEqual([game.position, copy.plies], [game.start, 6]);
  }
});

test("perft gives the published counts", () => {
  assert.equal(new Game("chess").perft(4), 197_281);
  assert.equal(new Game("chess").divide(3).get("e2e4"), 600);
  assert.equal(new Game("draughts").perft(6), 167_140);
  assert.equal(new Game("checkers").perft(6), 36_768);
});

test("a hash is the one that Rust gives", () => {
  assert.equal(new Game("chess").hash64, 8_107_742_139_222_911_879n);
});

test("a refusal carries its code, key and fields, and changes nothing", () => {
  const game = new Game("chess");
  const blocked = { code: "blocked", key: "chess.refusal.blocked", zh: "途中被 a2 上的棋子挡住" };
  assert.throws(() => game.play("Ra3"), { name: "QiluError", fields: { blocker: "a2" }, ...blocked });
  assert.throws(() => game.play("Ra3"), QiluError);
  assert.throws(() => new Game("go"), { code: "syntax" });
  assert.throws(() => new Game("chess", { position: "8/8/8/8/8/8/8/8 w" }), { code: "impossible-position" });
  assert.deepEqual([game.plies, game.isLegal("Ra3"), game.isLegal("Nf3")], [0, false, true]);
  assert.deepEqual(phrases().find(({ key }) => key === blocked.key)?.fields, ["blocker"]);
  assert.equal(term("chess", "knight").zh, "马");
});

test("a side that cannot mate does not win", () => {
  const locked = new Game("chess", { position: "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w" });
  assert.deepEqual(locked.winnability("white", "small"), { canMate: false, line: [] });
  assert.deepEqual(locked.claims, ["dead-position"]);
  locked.timeOut("black");
  assert.equal(locked.outcome?.winner, null);

  const mated = played("chess", new Game("chess").winnability("black").line.join(" "));
  assert.equal(mated.outcome?.winner, "black");
  assert.throws(() => mated.winnability("white", "huge" as never), TypeError);
  assert.throws(() => new Game("draughts").winnability("white"), { code: "chess-only" });
});

test("games end by their rules, by claims and by their players", () => {
  const mated = played("chess", "f3 e5 g4 Qh4");
  assert.deepEqual([mated.outcome?.winner, mated.pointInCheck, mated.legalMoves()], ["black", "e1", []]);

  const repeated = played("chess", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  const endings: [(game: Game) => void, string | null, string][] = [
    [(it) => it.claimDraw("Ng8"), null, "threefold-repetition"],
    [(it) => it.resign("white"), "black", "resignation"],
    [(it) => it.timeOut("black"), "white", "timeout"],
    [(it) => it.forfeit("black"), "white", "forfeit"],
    [(it) => it.adjudicate(null), null, "adjudication"],
    [(it) => (it.offerDraw("white"), it.acceptDraw("black")), null, "agreement"],
  ];
  for (const [end, winner, reason] of endings) {
    const game = repeated.clone();
    end(game);
    assert.deepEqual([game.outcome?.winner, game.outcome?.reason], [winner, reason]);
  }
  const timed = played("shuqi", "a1-e8");
  timed.callTime();
  assert.deepEqual([timed.outcome?.reason, timed.scores], ["time-call", [0, 0]]);
  assert.equal(new Game("chess", { plyLimit: 0 }).outcome?.reason, "ply-limit");
});

test("time is called at a ply, and a position's faults are waived", () => {
  const timed = Game.fromJSON(new Game("shuqi", { timeCall: 1 }).toJSON());
  timed.play("a1-e8");
  assert.equal(timed.outcome?.reason, "time-call");
  assert.throws(() => new Game("shuqi", { timeCall: 1, plyLimit: 1 }), TypeError);

  const position = "W:W1,46:B20";
  assert.throws(() => new Game("draughts", { position }), { code: "impossible-position" });
  assert.deepEqual(new Game("draughts", { position, lenient: true }).legalMoves(), ["46-41"]);
});

test("the phrases are sorted, and the club's are among them", () => {
  const keys = phrases().map(({ key }) => key);
  assert.deepEqual(keys, [...new Set(keys)].sort());
  assert.ok(keys.includes("club.first-is-fixed"));
});

test("clicks enter a capture, and offer a promotion's pieces", () => {
  const draughts = new Game("draughts", { position: "W:W32:B28,19" });
  assert.deepEqual(draughts.click("14", draughts.click("32")).moves, ["32x14"]);
  assert.deepEqual(
    draughts.effects("32x14").removed.map(({ point }) => point),
    ["28", "19"],
  );

  const chess = new Game("chess", { position: "7k/P7/8/8/8/8/8/K7 w" });
  const choices = chess.click("a8", chess.click("a7")).moves.map((move) => chess.choice(move).en);
  assert.deepEqual(choices.sort(), ["bishop", "knight", "queen", "rook"]);
});

test("a Shuqi jump has its ways, and a pupil's equation is judged", () => {
  const game = new Game("shuqi");
  assert.deepEqual([game.ways("a1-e8")[0].legs, game.workings("a1-e8")[0].value], [[[8, 7, 1]], "0"]);
  assert.equal(game.prove("a1-e8", ["8+7+1"]).mistakes[0].key, "shuqi.refusal.wrong-value");
  assert.equal(game.prove("a1-e8", ["8-(7+1)=0"]).move, "◎右斜进跨⑧⑦①（8－（7＋1）＝0）");
  assert.equal(game.localName("h8")?.en, "(4.8)");
});

test("the search finds a mate, and keeps to its limits", () => {
  const found = new Game("chess", { position: "k7/8/1K6/8/8/8/8/7R w" }).search({ depth: 2 });
  assert.deepEqual([found?.move, found?.score], ["h1h8", { winIn: 1 }]);
  const game = new Game("shuqi");
  assert.deepEqual(game.search({ nodes: 2000 }), game.search({ nodes: 2000 }));
  assert.ok(game.isLegal(game.search({ millis: 0 })?.move ?? ""));
});

test("the search knows the small endings", () => {
  const score = (name: "international" | "english" | "chaigou", position: string) =>
    new Game(name, { position }).search({ depth: 1 })?.score;
  assert.deepEqual(score("international", "W:WK1,K2:BK50"), { estimate: 0 });
  assert.deepEqual(score("english", "W:WK4,K29:BK1"), { winIn: 31 });
  assert.ok(JSON.stringify(score("chaigou", "v3v/5/5/5/1jjj1 j")).startsWith('{"estimate":79'));
});

test("the solver lists, counts, judges and keeps to its budget", () => {
  using solver = new Solver([7, 1, 2, 4]);
  assert.deepEqual([solver.count(8), [...solver.solutions(8)].length, solver.simplest(1000)], [5, 5, null]);
  assert.deepEqual(solver.judge("7+4-2-1=8", 8), { value: "8", mistakes: [] });
  assert.equal(solver.judge("7+1=8").value, null);
  assert.deepEqual(new Solver([2, 3], { level: "rational" }).values(), ["2/3", "1", "3/2", "5", "6"]);
  assert.throws(() => new Solver([1, 2, 3, 4, 5, 6, 7, 8, 9], { steps: 1000 }).values(), QiluError);
});

test("a caption stays text", () => {
  assert.ok(!new Game("chess").toSvg({ captions: ["<script>"] }).includes("<script>"));
});
