// You play White against random moves. chessground draws and drags, and Qilu knows the rules.

import { Chessground } from "@lichess-org/chessground";
import "@lichess-org/chessground/assets/chessground.base.css";
import "@lichess-org/chessground/assets/chessground.brown.css";
import "@lichess-org/chessground/assets/chessground.cburnett.css";
import type { Color, Key } from "@lichess-org/chessground/types";
import { Game } from "qilu/chess";

const THINKING_MILLIS = 1000;

const element = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;
const game = new Game("chess", { draws: "automatic" });
const board = Chessground(element("board"), {
  movable: { color: "white", free: false, events: { after: play } },
});
let thinking: ReturnType<typeof setTimeout> | undefined;

function show(): void {
  const { lastMove, outcome } = game;
  board.set({
    fen: game.position,
    turnColor: game.turn as Color,
    check: game.pointInCheck !== null,
    lastMove: lastMove ? ([lastMove.from, lastMove.to] as Key[]) : [],
    movable: { dests: game.dests() },
    premovable: { enabled: !outcome, customDests: game.premoves() },
  });
  element("status").textContent = outcome?.message.en ?? `${game.turn} to move`;
  element("record").textContent = game.toRecord({ White: "You", Black: "Chance" });
}

function play(from: Key, to: Key): void {
  // The piece counts only if the move promotes.
  game.play({ from, to, promotion: element<HTMLSelectElement>("promotion").value });
  show();
  if (!game.isOver) thinking = setTimeout(reply, THINKING_MILLIS);
}

function reply(): void {
  const moves = game.legalMoves();
  game.play(moves[Math.floor(Math.random() * moves.length)]);
  show();
  board.playPremove();
}

element("undo").onclick = () => {
  clearTimeout(thinking);
  board.cancelPremove();
  if (game.undo()?.side === "black") game.undo();
  show();
};
show();
