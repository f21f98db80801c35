import { bytes, whole } from "./arguments.js";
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
