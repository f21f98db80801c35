import { text } from "../arguments.js";
import { Game as Core, type StoredGame, type Tagged } from "./core.js";

/** A game of chess, with the questions that other games refuse. */
export class Game extends Core {
  declare static fromJSON: (stored: StoredGame) => Game;
  declare static readRecord: (record: string, name?: string) => Tagged<Game>;

  static {
    Core.exported = this;
  }

  /** The squares that the piece on a square attacks or defends, even if it is pinned. */
  attacks(square: string): string[] {
    return this.raw.attacks(text("square", square));
  }

  /** The squares of that side's pieces which attack or defend a square. */
  attackers(square: string, side: string): string[] {
    return this.raw.attackers(text("square", square), text("side", side));
  }

  /** The squares of the pieces that give check. */
  checkers(): string[] {
    return this.raw.checkers();
  }

  /** Each of that side's pieces that is pinned to its king, with the piece that pins it. */
  pins(side: string): Map<string, string> {
    return new Map(this.raw.pins(text("side", side)));
  }

  /** Each wing on which that side keeps the right to castle, with its rook's square. */
  castlingRights(side: string): Map<string, string> {
    return new Map(this.raw.castling_rights(text("side", side)));
  }

  /** Whether that side's pieces are too few to mate with. */
  hasInsufficientMaterial(side: string): boolean {
    return this.raw.has_insufficient_material(text("side", side));
  }

  /** A new game from this position, with the other side to move. It is refused in check. */
  afterNullMove(): this {
    return Core.around(this.raw.after_null_move());
  }
}
