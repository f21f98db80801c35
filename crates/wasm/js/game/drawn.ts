import { text, texts } from "../arguments.js";
import { type SvgOptions, drawing } from "../svg.js";
import type { Coded, Entry, Message, Trace } from "../types.js";
import { Game as Core, type MoveInput, type StoredGame, type Tagged } from "./core.js";

/** A game that draws its own board, and takes clicks on it. */
export class Game extends Core {
  declare static fromJSON: (stored: StoredGame) => Game;
  declare static readRecord: (record: string, name?: string) => Tagged<Game>;

  static {
    Core.exported = this;
  }

  /** The proof or the effects of a move in words, with the end that it brings. */
  explain(move: MoveInput): Coded[] {
    return this.raw.explain(this.textOf(move));
  }

  /** What the side to move calls a point, if not by its name: `(4.8)` in Shuqi. */
  localName(point: string): Message | null {
    return this.raw.local_name(text("point", point));
  }

  /** The entry after one more click. No move is played. */
  click(point: string, entry?: Pick<Entry, "clicks"> | null): Entry {
    return this.raw.click(texts("clicks", entry?.clicks ?? []), text("point", point));
  }

  /** What sets a move apart from the others of an entry, as the piece of a promotion. */
  choice(move: MoveInput): Message {
    return this.raw.choice(this.textOf(move));
  }

  trace(move: MoveInput): Trace {
    return this.raw.trace(this.textOf(move));
  }

  /**
   * The board as an SVG document. Each point is a group with `data-point` and `data-piece`, and a
   * pocket also has `data-count`.
   */
  toSvg(settings: SvgOptions = {}): string {
    return this.raw.svg(drawing(settings));
  }
}
