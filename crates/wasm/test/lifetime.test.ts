// The objects behind Vue's proxies, and without `free`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Setup, Solver, Tree, club, readRecords } from "qilu";
import { computed, createSSRApp, h, reactive, ref } from "vue";
import { renderToString } from "vue/server-renderer";

test("a game in a ref answers, and what is computed from it follows each change", async () => {
  const game = ref(new Game("chess"));
  const shown = computed(() => `${game.value.history("san")} ${game.value.isOver}`);
  assert.equal(shown.value, " false");
  game.value.play("e4");
  assert.equal(shown.value, "e4 false");
  game.value.resign("black");
  assert.equal(await renderToString(createSSRApp(() => h("p", shown.value))), "<p>e4 true</p>");
  assert.equal(new Tree(game.value.clone()).end.text, "e4");
  game.value.undo();
  assert.equal(shown.value, " false");
  game.value.free();
  assert.throws(() => game.value.turn, TypeError);
  assert.equal(Object.freeze(new Game()).play("e4"), "e2e4");
});

test("a reactive tree keeps each node the same object, and shows its changes", () => {
  const tree = reactive(new Tree(new Game("chess")));
  const shown = computed(() =>
    tree
      .mainLine()
      .map((node) => `${node.text} ${node.comment}`)
      .join(),
  );
  assert.equal(shown.value, "");
  const e4 = tree.root.play({ from: "e2", to: "e4" });
  assert.ok(
    e4 === tree.root.next && e4 === tree.mainLine()[0] && e4.parent === tree.root && e4.tree === tree,
  );
  assert.equal(shown.value, "e4 ");
  e4.comment = "Best.";
  assert.equal(shown.value, "e4 Best.");
  e4.remove();
  assert.equal(shown.value, "");
});

test("the other classes work behind a proxy too", () => {
  const [setup, tournament] = [reactive(new Setup("chess")), reactive(new club.Tournament(["Ann", "Bo"]))];
  const shown = computed(() => [setup.faults().length > 0, tournament.state().rounds.length]);
  assert.deepEqual(shown.value, [false, 0]);
  setup.remove("e1");
  assert.deepEqual(shown.value, [true, 0]);
  tournament.pair();
  assert.deepEqual(shown.value, [true, 1]);
  assert.equal(reactive(new Solver([3, 8])).count(24), 1);
  assert.equal(reactive([...readRecords("1. e4 *")])[0].check().plies, 1);
  assert.equal(reactive(new club.Bout()).game().plies, 0);
  assert.ok(reactive(tournament.standings()).cells().en.length > 1);
});

test("games that are never freed do not fill the memory, and those still in use are intact", () => {
  const game = Game.readRecord(
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 *",
  ).game;
  const [early, long] = [game.clone(), new Game("chess")];
  early.setClocks("60");
  early.runClock(1500);
  early.play("c3");
  early.offerDraw("white");
  assert.throws(() => early.play("c3"));
  for (let round = 0; round < 600; round++) (long.play("d4"), long.undo());
  const kept = [early, early.clone(), long, long.clone(), game];
  const [stored, before] = [JSON.stringify(kept), process.memoryUsage().external];
  for (let count = 0; count < 60_000; count++) game.clone().play("h3");
  assert.ok(process.memoryUsage().external - before < 30 << 20);
  assert.equal(JSON.stringify(kept), stored);
});

test("more games than stay in memory can be in use at once, and still need no `free`", () => {
  const root = Game.readRecord("1. e4 e5 2. Nf3 Nc6 *").game;
  const expand = (games: Game[]): Game[] =>
    games.flatMap((game) =>
      game.legalMoves().map((move) => {
        const child = game.clone();
        child.play(move);
        return child;
      }),
    );
  const [leaves, before] = [expand(expand(expand([root]))), process.memoryUsage().external];
  assert.equal(leaves.length, root.perft(3));
  assert.equal(
    leaves.reduce((sum, game) => sum + game.perft(1), 0),
    root.perft(4),
  );
  assert.ok(process.memoryUsage().external - before < 30 << 20);
});
