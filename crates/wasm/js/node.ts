import { json, list, optional, options, text, texts, whole } from "./arguments.js";
import type { MoveInput } from "./game/core.js";
import { Game } from "./game/whole.js";
import { type SvgOptions, drawing } from "./svg.js";
import type { Tree } from "./tree.js";
import type { Coded, Effects, Ending, Outcome, Trace } from "./types.js";

const ID = Symbol("id");

export type MarkColor = "green" | "red" | "yellow" | "blue";

/** What is said of a move. */
export interface Notes {
  /** The words after the move, without their commands. */
  comment: string;
  /** The comments before the move, as at the start of a variation. */
  preface: readonly string[];
  /** 1 for `!`, 2 for `?`, and so on. */
  glyphs: readonly number[];
  /** The mover's milliseconds left after the move. */
  clock: number | null;
  /** The milliseconds spent on it. */
  elapsed: number | null;
  /** For the first side: in hundredths of a pawn or a man, or the moves to mate. */
  eval: (({ hundredths: number } | { mate: number }) & { depth?: number }) | null;
  arrows: readonly { color: MarkColor; from: string; to: string }[];
  marks: readonly { color: MarkColor; point: string }[];
}

/** The notes, and what proofreading a faulty record left. */
export interface ReadNotes extends Readonly<Notes> {
  /** What the record went on with here and could not be played, as it was written. */
  readonly unplayed: readonly string[];
  /** The words of the comments on each of those. */
  readonly unplayedComments: readonly string[];
  /** The move's text before a repair mended it. */
  readonly asWritten: string | null;
}

/** A place in a {@link Tree}: the start, or a move with the position after it. */
export class TreeNode {
  readonly tree: Tree;
  /** The move as its record has it. A null move is `--`, a set-up is its position. */
  declare readonly text: string;
  /** The move in plain form. The root, a null move and a set-up have none. */
  declare readonly move: string | null;
  /** Whether it is the root, or another position in mid-game. */
  declare readonly isSetUp: boolean;
  /** The moves from the start to here. */
  declare readonly ply: number;
  /** The move's number on a score sheet. */
  declare readonly number: number | null;
  /** Whether it is the second of that number's two moves. */
  declare readonly isSecond: boolean;
  /** @internal */
  private readonly [ID]: number;

  /** @internal */
  constructor(tree: Tree, id: number) {
    [this.tree, this[ID]] = [tree, id];
    Object.assign(this, tree.raw.step(id));
  }

  get parent(): TreeNode | null {
    const parent = this.tree.raw.parent(this[ID]);
    return parent === undefined ? null : this.tree.node(parent);
  }

  /** The ways to go on: the main one, then the variations. */
  get children(): TreeNode[] {
    return Array.from(this.tree.raw.children(this[ID]), (child) => this.tree.node(child));
  }

  /** The main way to go on. */
  get next(): TreeNode | null {
    return this.children[0] ?? null;
  }

  /** Whether it is on the main line. */
  get isMain(): boolean {
    return this.tree.raw.is_main(this[ID]);
  }

  get position(): string {
    return this.tree.raw.position(this[ID]);
  }

  /** The nodes that lead here, this one last, without the root. */
  path(): TreeNode[] {
    const path: TreeNode[] = [];
    for (let node: TreeNode | null = this; node?.parent; node = node.parent) path.push(node);
    return path.reverse();
  }

  /** A copy of the game so far. It is replayed, so keep it while you need it. */
  game(): Game {
    return Game.around(this.tree.raw.game(this[ID]));
  }

  /**
   * Plays a move, or `--`, and gives its node: a new last child, unless it is there already. A
   * Shuqi move keeps its route and equations. Draws do not stop a line.
   */
  play(move: MoveInput): TreeNode {
    const written = typeof move === "object" ? this.game().textOf(move) : text("move", move);
    return this.tree.node(this.tree.change(() => this.tree.raw.play(this[ID], written)));
  }

  /** The same, but a Shuqi move that is there already takes the new route and equations. */
  restate(move: string): TreeNode {
    const id = this.tree.change(() => this.tree.raw.restate(this[ID], text("move", move)));
    return Object.assign(this.tree.node(id), this.tree.raw.step(id));
  }

  /** The variation that repeats this move, made if need be. Moves after it leave this line as it is. */
  repeat(): TreeNode {
    return this.tree.node(this.tree.change(() => this.tree.raw.repeat(this[ID])));
  }

  /** Goes on from another position, if the game's records can say so, as PDN can. */
  setUp(position: string): TreeNode {
    return this.tree.node(this.tree.change(() => this.tree.raw.set_up(this[ID], text("position", position))));
  }

  /** Moves this variation one place up among its siblings. */
  promote(): void {
    this.tree.change(() => this.tree.raw.rearrange(this[ID], "promote"));
  }

  demote(): void {
    this.tree.change(() => this.tree.raw.rearrange(this[ID], "demote"));
  }

  /** Makes the way here the main line. */
  promoteToMain(): void {
    this.tree.change(() => this.tree.raw.rearrange(this[ID], "promote-to-main"));
  }

  /** Makes the main line end here, and keeps the rest as a variation. */
  endHere(): void {
    this.tree.change(() => this.tree.raw.rearrange(this[ID], "end-at"));
  }

  /** Takes it out, with all that follows. Asking them anything more throws `removed-node`. */
  remove(): void {
    this.tree.change(() => this.tree.raw.rearrange(this[ID], "remove"));
  }

  /** An end that the moves do not show, as a resignation or a claim. */
  get ending(): Outcome | null {
    return this.tree.raw.ending(this[ID]);
  }

  set ending(ending: Ending | null) {
    const reason = ending === null ? undefined : text("reason", ending.reason);
    this.tree.change(() =>
      this.tree.raw.set_ending(this[ID], optional("winner", ending?.winner, text), reason),
    );
  }

  get comment(): string {
    return this.notes().comment;
  }

  set comment(comment: string) {
    this.annotate({ comment });
  }

  notes(): ReadNotes {
    return this.tree.raw.notes(this[ID]);
  }

  /** Replaces the notes that are given, and keeps the others. It also takes another node's `notes()`. */
  annotate(notes: Partial<Notes>): void {
    const names = Object.keys(NOTES) as (keyof Notes)[];
    options<Partial<ReadNotes>>(notes, ...names, "unplayed", "unplayedComments", "asWritten");
    const given = names.filter((name) => notes[name] !== undefined);
    const changes = given.map((name) => ({ [name]: NOTES[name](name, notes[name]) }));
    this.tree.change(() => this.tree.raw.annotate(this[ID], json("notes", changes)));
  }

  /** The board here, with the arrows and marks of the notes. */
  toSvg(settings: SvgOptions = {}): string {
    return this.tree.raw.svg(this[ID], drawing(settings));
  }

  /** What the move did on the board. */
  effects(): Effects | null {
    return this.tree.raw.effects(this[ID]);
  }

  /** The move in words, with the player's own equations. */
  explain(): Coded[] {
    return this.tree.raw.explain(this[ID]);
  }

  /** The way that the move went, by the player's own route. */
  trace(): Trace {
    return this.tree.raw.trace(this[ID]);
  }
}

const millis = (name: string, value: unknown): unknown => optional(name, value, whole) ?? null;
const short = (name: string, value: unknown): number => whole(name, value, 2 ** 16 - 1);
const fields =
  (...keys: string[]) =>
  (name: string, value: unknown): unknown =>
    list(name, value, (_, item) => keys.map((key) => text(key, Object(item)[key])));

function judgement(name: string, given: unknown): unknown {
  const parts = given as Record<string, unknown>;
  const { hundredths, mate, depth } = options(parts, "hundredths", "mate", "depth");
  const isMate = mate !== undefined;
  if (isMate && hundredths !== undefined) throw new TypeError("give hundredths or mate");
  const value = whole(name, isMate ? mate : hundredths, 2 ** 31 - 1, -(2 ** 31));
  return { value, is_mate: isMate, depth: optional("depth", depth, short) };
}

const NOTES: Record<keyof Notes, (name: string, value: unknown) => unknown> = {
  comment: text,
  preface: texts,
  glyphs: (name, value) => list(name, value, short),
  clock: millis,
  elapsed: millis,
  eval: (name, value) => optional(name, value, judgement) ?? null,
  arrows: fields("color", "from", "to"),
  marks: fields("color", "point"),
};
