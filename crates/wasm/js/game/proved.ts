import { text, texts, whole } from "../arguments.js";
import type { Proof, Way, Working } from "../types.js";
import { Game as Core, type StoredGame, type Tagged } from "./core.js";
import { Game as Drawn } from "./drawn.js";

/** A game with Shuqi's routes and equations. */
export class Game extends Drawn {
  declare static fromJSON: (stored: StoredGame) => Game;
  declare static readRecord: (record: string, name?: string) => Tagged<Game>;

  static {
    Core.exported = this;
  }

  /** Whether the first side plays alone, as in Shuqi's solitaire. */
  get isPlayedAlone(): boolean {
    return this.raw.is_played_alone();
  }

  /** The moves that a solitaire took, once it has the best score. A call of stop is no move. */
  get solvedIn(): number | null {
    return this.raw.solved_in() ?? null;
  }

  /** The first few routes of a move. Only Shuqi has any. */
  ways(move: string): Way[] {
    return this.raw.ways(text("move", move));
  }

  /** Some right answers for the way with this index. */
  workings(move: string, way = 0): Working[] {
    return this.raw.workings(text("move", move), whole("way", way));
  }

  /** Whether a move needs equations that its text does not give. */
  lacksProof(move: string): boolean {
    return this.raw.lacks_proof(text("move", move));
  }

  /** Judges a player's equations, one for each leg of the way with this index. */
  prove(move: string, answers: readonly string[], way = 0): Proof {
    return this.raw.prove(text("move", move), whole("way", way), texts("answers", answers));
  }
}
