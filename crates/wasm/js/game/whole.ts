import { entries, json, options, plain, text, texts, whole } from "../arguments.js";
import * as wasm from "../load.js";
import { Setup } from "../setup.js";
import type { Analysis, Piece, SearchLimits, Winnability } from "../types.js";
import { Game as Chess } from "./chess.js";
import { Game as Core, type MoveInput, type StoredGame, type Tagged } from "./core.js";
import { Game as Proved } from "./proved.js";

const MAX_DEPTH = 64;

export type SearchOptions = SearchLimits & {
  /** It chooses among equally good moves. */
  seed?: number | undefined;
};

/** The operands of EPD's operations, by their opcodes. */
export type Operations = ReadonlyMap<string, readonly string[]> | Readonly<Record<string, readonly string[]>>;

// A class has only one parent, so the methods of chess are lent to it below.
export interface Game extends Omit<Chess, keyof Core | "afterNullMove"> {
  /** A new game from this position, with the other side to move. It is refused in check. */
  afterNullMove(): this;
}

/** A game in play, of any kind. What the rules refuse throws a `QiluError`. */
export class Game extends Proved {
  declare static fromJSON: (stored: StoredGame) => Game;
  declare static readRecord: (record: string, name?: string) => Tagged<Game>;

  static {
    Core.exported = this;
    const { constructor: _, ...methods } = Object.getOwnPropertyDescriptors(Chess.prototype);
    Object.defineProperties(this.prototype, methods);
  }

  /** A line of EPD. The moves among its operands are given in plain form. */
  static readEpd(
    line: string,
    settings: { game?: string; lenient?: boolean } = {},
  ): { game: Game; operations: Map<string, string[]> } {
    const { game = "chess", lenient } = options(settings, "game", "lenient");
    const raw = wasm.Game.from_epd(text("game", game), text("line", line), Boolean(lenient));
    return { game: Core.around(raw), operations: new Map(wasm.Game.operations_in(game, line)) };
  }

  /** The checks that each side has yet to give, in the order of the sides, in three-check. */
  get remainingChecks(): [number, number] | null {
    return this.raw.remaining_checks();
  }

  /** The key of this position in a Polyglot book. */
  get polyglotKey(): bigint {
    return this.raw.polyglot_key();
  }

  /** The names of the symmetries that keep the rules. */
  get symmetries(): string[] {
    return this.raw.symmetries();
  }

  /** Every piece that waits to be dropped, in a game with pockets. Its point is such as `N@`. */
  pockets(): Piece[] | null {
    return this.raw.pockets();
  }

  /** A copy of the position, to edit or to ask for its bitboards and counters. */
  setup(): Setup {
    return new Setup(this.raw.setup());
  }

  /** The game under one of its {@link symmetries}. */
  transformed(symmetry: string): Game {
    return Core.around(this.raw.transformed(text("symmetry", symmetry)));
  }

  /** A move that can be played now, as it is in the {@link transformed} game. */
  transformMove(move: MoveInput, symmetry: string): string {
    return this.raw.transform_move(this.textOf(move), text("symmetry", symmetry));
  }

  /** Whether a move that can be played now gives check. */
  givesCheck(move: MoveInput): boolean {
    return this.raw.gives_check(this.textOf(move));
  }

  /** Moves from here on, with their numbers. They are not played. */
  writeLine(moves: readonly string[], notation: string = this.kind.recordNotation): string {
    return this.raw.write_line(texts("moves", moves), text("notation", notation));
  }

  /** The position as a line of EPD. */
  toEpd(operations: Operations = {}): string {
    const given = entries(operations).map(([opcode, operands]) => [opcode, texts(opcode, operands)]);
    return this.raw.epd(json("operations", given));
  }

  /** The leaves of the move tree. Its time grows exponentially with the depth. */
  perft(depth: number): number {
    return this.raw.perft(whole("depth", depth, MAX_DEPTH));
  }

  /** {@link perft} for each move. */
  divide(depth: number): Map<string, number> {
    return new Map(this.raw.divide(whole("depth", depth, MAX_DEPTH)));
  }

  /** The best move found, unless the game is over. It blocks, so a page calls it in a worker. */
  search(settings: SearchOptions = {}): Analysis | null {
    const { seed, ...limits } = options(settings, "depth", "nodes", "millis", "multipv", "seed");
    return this.raw.search(plain(limits, Number.MAX_SAFE_INTEGER), whole("seed", seed ?? 0));
  }

  /** Whether a side can still mate in chess, and how. The large budget may block for seconds. */
  winnability(side: string, budget: "small" | "large" = "large"): Winnability {
    if (budget !== "small" && budget !== "large") throw new TypeError("budget must be small or large");
    return this.raw.winnability(text("side", side), budget === "large");
  }
}
