import { text } from "./arguments.js";
import * as wasm from "./load.js";
import type { Language, Message } from "./types.js";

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

/** A named line of Shuqi's course. {@link Tree.ofLesson} gives its moves. */
export interface Lesson {
  readonly name: string;
  readonly title: Message;
  readonly phase: Message;
}

/** A message's templates, for a translator. */
export interface Phrase extends Readonly<Record<Language, string>> {
  readonly key: string;
  readonly fields: readonly string[];
}

/** Every game. Each family's default rules come first. */
export const games: readonly GameKind[] = Object.freeze(wasm.games());

/** Every lesson, in the order of the course. */
export const lessons: readonly Lesson[] = Object.freeze(wasm.lessons());

/** The words for one of a game's sides, kinds of piece or endings. */
export function term(game: string, name: string): Message {
  return wasm.term(text("game", game), text("name", name));
}

/** Every message that the package can give, sorted by key. */
export function phrases(): Phrase[] {
  return wasm.phrases();
}

/** @internal */
export function kindNamed(name: string): GameKind {
  return games.find((kind) => kind.name === name) as GameKind;
}
