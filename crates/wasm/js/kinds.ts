import { text } from "./arguments.js";
import * as wasm from "./load.js";
import type { Message } from "./types.js";

/** A game with its rules. */
export interface GameKind {
  /** What `new Game` takes, such as `chess960` or `shuqi-grade3`. */
  readonly name: string;
  /** The game, whatever its rules: `chess`, `draughts`, `chaigou` or `shuqi`. */
  readonly family: string;
  readonly title: Message;
  readonly sides: readonly [string, string];
  /** The side that starts, which `1-0` names as the winner: Black in English draughts. */
  readonly firstSide: string;
  /** The names of its notations, `plain` among them. */
  readonly notations: readonly string[];
  /** The one that its records are written in. */
  readonly recordNotation: string;
  /** How many numbered starts it has: 960 in Chess960 and its variants, else 1. */
  readonly startCount: number;
}

const known = new Map<string, GameKind>();

/** @internal A kind is always the same object. */
export function kindNamed(name: string): GameKind {
  if (!known.has(name)) known.set(name, Object.freeze(wasm.kind(name)));
  return known.get(name) as GameKind;
}

/** Every game of this entry. Each family's default rules come first. */
export const games: readonly GameKind[] = Object.freeze(wasm.game_names().map(kindNamed));

/** The words for one of a game's sides, kinds of piece or endings. */
export function term(game: string, name: string): Message {
  return wasm.term(text("game", game), text("name", name));
}
