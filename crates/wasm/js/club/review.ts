import { optional, text, whole } from "../arguments.js";
import { Handle } from "../handle.js";
import * as wasm from "../load.js";
import { Tree } from "../tree.js";
import type { Language } from "../types.js";
import type { Findings } from "./types.js";

/** Where a game was lost, and what was better. It answers from the positions judged so far. */
export class Review extends Handle {
  constructor(tree: Tree) {
    if (!(tree instanceof Tree)) throw new TypeError("tree must be a Tree");
    super(new wasm.Review(tree.raw));
  }

  /** @internal */
  get raw(): wasm.Review {
    return this.held() as wasm.Review;
  }

  /** Judges the next position by a search of so many nodes, and says whether any is left. */
  advance(nodes?: number): boolean {
    return this.change(() => this.raw.advance(optional("nodes", nodes, whole)));
  }

  findings(): Findings {
    return this.raw.findings();
  }

  /** The game with a glyph, a comment and a better line at each mistake. */
  annotated(language: Language): Tree {
    return new Tree(this.raw.annotated(text("language", language)));
  }
}
