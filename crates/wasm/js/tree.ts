import { optional, text } from "./arguments.js";
import { type GameKind, kindNamed } from "./kinds.js";
import { Game } from "./game/whole.js";
import { Handle } from "./handle.js";
import * as wasm from "./load.js";
import { TreeNode } from "./node.js";
import type { GameResult } from "./types.js";

const NODES = Symbol("nodes");

/** What a record says above and below its moves. */
export interface Header {
  /** In the record's order. Of a repeated name, the first. */
  readonly tags: ReadonlyMap<string, string>;
  /** Such as `1-0`, or `*` for none. */
  readonly result: string;
}

/** @internal */
export function toHeader({ tags, result }: { tags: [string, string][]; result: string }): Header {
  const first = new Map(tags.toReversed());
  return { tags: new Map(tags.map(([name, value]) => [name, first.get(name) ?? value])), result };
}

/**
 * A game with its variations, comments and tags. Every move in it is legal.
 *
 * ```js
 * const tree = new Tree(new Game("chess"));
 * tree.root.play("e4").comment = "Best by test.";
 * tree.toRecord();
 * ```
 */
export class Tree extends Handle {
  /** @internal */
  private readonly [NODES] = new Map<number, TreeNode>();

  /** The game's moves as the main line, with the way that it ended. */
  constructor(game: Game);
  /** @internal */
  constructor(raw: wasm.Tree);
  constructor(game: Game | wasm.Tree) {
    if (!(game instanceof Game || game instanceof wasm.Tree)) throw new TypeError("game must be a Game");
    super(game instanceof Game ? new wasm.Tree(game.raw) : game);
  }

  /** One of `lessons`, with each move spoken as the course does. */
  static ofLesson(name: string): Tree {
    return new Tree(wasm.lesson(text("name", name)));
  }

  /** @internal */
  get raw(): wasm.Tree {
    return this.held() as wasm.Tree;
  }

  /** @internal A node is always the same object, so that it can be compared, or be a key. */
  node(number: number): TreeNode {
    const bare = this.bare();
    if (!bare[NODES].has(number)) bare[NODES].set(number, new TreeNode(bare, number));
    // Behind a proxy this gives the node's own proxy, and asking for a node is no change.
    return this[NODES].get(number) as TreeNode;
  }

  get kind(): GameKind {
    return kindNamed(this.raw.name());
  }

  /** The start. */
  get root(): TreeNode {
    return this.node(0);
  }

  /** The last node of the main line. */
  get end(): TreeNode {
    return this.node(this.raw.end());
  }

  /** How the game ended, on the board or as its record states. */
  get result(): GameResult | null {
    return this.raw.result();
  }

  /** The node that the result is for, or else the end. Every move that does not lead to it is analysis. */
  get lastPlayed(): TreeNode {
    return this.node(this.raw.last_played());
  }

  /** Ties the result to that node, so that it stays whatever line is added or promoted. */
  pinResult(): void {
    this.change(() => this.raw.pin_result());
  }

  /** The nodes of the main line, without the root. */
  mainLine(): TreeNode[] {
    return this.end.path();
  }

  /** Every node, the root first, and each before its children. */
  nodes(): TreeNode[] {
    return Array.from(this.raw.nodes(), (number) => this.node(number));
  }

  /** The tags and the result, as they would be written now. */
  header(): Header {
    return toHeader(this.raw.header());
  }

  /** Replaces, adds or, with `null`, removes a tag. `Result` changes how the game ended. */
  setTag(name: string, value: string | null): void {
    this.change(() => this.raw.set_tag(text("name", name), optional("value", value, text)));
  }

  /** The tree as PGN, PDN, or a record of Shuqi or Chaigou. */
  toRecord(): string {
    return this.raw.write();
  }

  clone(): Tree {
    return new Tree(this.raw.copy());
  }
}
