import { MAX_U32, bytes, whole } from "./arguments.js";
import { Game } from "./game/whole.js";
import { Handle } from "./handle.js";
import * as wasm from "./load.js";
import type { BookMove } from "./types.js";

function rawOf(game: Game): wasm.Game {
  if (!(game instanceof Game)) throw new TypeError("game must be a Game");
  return game.raw;
}

/** A Polyglot opening book. */
export class Book extends Handle {
  constructor(file: Uint8Array | ArrayBuffer) {
    super(new wasm.Book(bytes("file", file)));
  }

  /** The file of a book of the first `plies` moves of some games. A move weighs as often as it was played. */
  static write(games: Iterable<Game>, plies: number = MAX_U32): Uint8Array {
    const maker = new wasm.BookMaker();
    try {
      for (const game of games) maker.add(rawOf(game), whole("plies", plies));
      return maker.to_bytes();
    } finally {
      maker.free();
    }
  }

  /** The number of its entries. */
  get size(): number {
    return (this.held() as wasm.Book).size();
  }

  /** Its moves for the game's position, in plain form. */
  moves(game: Game): BookMove[] {
    return (this.held() as wasm.Book).moves(rawOf(game));
  }

  /** One of them, drawn by their weights. The same seed draws the same move. */
  pick(game: Game, seed: number = Math.floor(Math.random() * 2 ** 32)): string | null {
    return (this.held() as wasm.Book).pick(rawOf(game), whole("seed", seed)) ?? null;
  }
}
