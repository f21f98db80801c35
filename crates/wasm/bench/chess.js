// Lists the moves and plays one, through whole games of chess, with Qilu and with chess.js.
//
// Both play the same seeded random games. Times are this process's processor time, the least of
// several rounds. Each row gives chess.js every public way that does the job, and takes its best.

import assert from "node:assert/strict";
import { Chess } from "chess.js";
import { Game } from "qilu";

const [GAMES, MOST_PLIES, ROUNDS] = [20, 200, 5];

function randomGames() {
  let state = 1;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  return Array.from({ length: GAMES }, () => {
    const game = new Game("chess");
    while (!game.isOver && game.plies < MOST_PLIES) {
      const moves = game.legalMoves().sort();
      game.play(moves[below(moves.length)]);
    }
    const san = game.history("san");
    return game.history().map((plain, ply) => {
      const squares = { from: plain.slice(0, 2), to: plain.slice(2, 4), promotion: plain[4] };
      return { plain, squares, san: san[ply] };
    });
  });
}

const games = randomGames();
const plies = games.flat().length;

/** A walk gives the number of moves that it listed, which must be the same for all. */
const walk = (start, list, play) => () => {
  let listed = 0;
  for (const moves of games) {
    const game = start();
    for (const move of moves) {
      listed += list(game).length;
      play(game, move);
    }
    game.free?.();
  }
  return listed;
};
const qilu = (notation) =>
  walk(
    () => new Game("chess"),
    (it) => it.legalMoves(notation),
    (it, move) => it.play(move[notation]),
  );
const peer = (list, play) => walk(() => new Chess(), list, play);

const san = {
  "moves(), move(san)": peer(
    (it) => it.moves(),
    (it, move) => it.move(move.san),
  ),
  "moves(), move(san, strict)": peer(
    (it) => it.moves(),
    (it, move) => it.move(move.san, { strict: true }),
  ),
  "moves(), move({from, to})": peer(
    (it) => it.moves(),
    (it, move) => it.move(move.squares),
  ),
};
const verbose = peer(
  (it) => it.moves({ verbose: true }),
  (it, move) => it.move(move.squares),
);
const leaves = (game) => () => game.perft(4);

const rows = [
  ["SAN", plies, qilu("san"), san],
  ["from and to", plies, qilu("plain"), { ...san, "moves(verbose), move({from, to})": verbose }],
  ["perft 4", 197_281, leaves(new Game("chess")), { "perft(4)": leaves(new Chess()) }],
];

/** Quick work is repeated, since the clock is coarse. */
function secondsOf(work) {
  const before = process.cpuUsage();
  for (let times = 1; ; times++) {
    work();
    const { user, system } = process.cpuUsage(before);
    if (user + system > 500_000) return (user + system) / 1e6 / times;
  }
}

const [seconds, counts] = [new Map(), new Map()];
const works = new Set(rows.flatMap(([, , ours, theirs]) => [ours, ...Object.values(theirs)]));
for (const work of works) counts.set(work, work());
for (let round = 0; round < ROUNDS; round++) {
  for (const work of works) seconds.set(work, Math.min(secondsOf(work), seconds.get(work) ?? Infinity));
}

console.log(`${GAMES} games, ${plies} plies, Node ${process.version}\n`);
console.log("| work | Qilu, a second | chess.js, a second | its best way | ratio |\n|---|--:|--:|---|--:|");
for (const [name, units, ours, theirs] of rows) {
  const [[way, best]] = Object.entries(theirs).sort(([, a], [, b]) => seconds.get(a) - seconds.get(b));
  Object.values(theirs).forEach((work) => assert.equal(counts.get(work), counts.get(ours)));
  const rate = (work) => Math.round(units / seconds.get(work)).toLocaleString("en");
  const ratio = (seconds.get(best) / seconds.get(ours)).toFixed(1);
  console.log(`| ${name} | ${rate(ours)} | ${rate(best)} | \`${way}\` | ${ratio} × |`);
}
