import { bytes, json, optional, plain, text } from "./arguments.js";
import { type GameKind, kindNamed } from "./kinds.js";
import { Handle, drain } from "./handle.js";
import * as wasm from "./load.js";
import type { TreeNode } from "./node.js";
import { type Header, Tree, toHeader } from "./tree.js";
import type { Bookmark, Fault, ReadOptions, Report } from "./types.js";

/** A text, or a file's bytes. Their encoding is detected, so give bytes where you have them. */
export type Source = string | Uint8Array | ArrayBuffer;

/** A fault, at its move. */
export interface Finding {
  /** The node of the move, or of the last one before the fault. */
  readonly node: TreeNode;
  /** The move's index among the node's unplayed ones, if it is one. */
  readonly unplayed: number | null;
  readonly fault: Fault;
}

export interface Marked {
  readonly tree: Tree;
  readonly findings: readonly Finding[];
}

/** A record as it stands, whatever its faults. What cannot be played is kept in the notes. */
export interface Proofread extends Marked {
  /** The record after the smallest repair, if one changes it. */
  readonly repaired: Marked | null;
  /** What is odd about it, and what had to be assumed. */
  readonly notices: readonly Fault[];
}

/** One game of a file. Its moves are not looked at until they are asked for. */
export class GameRecord extends Handle {
  /** @internal */
  get raw(): wasm.Record {
    return this.held() as wasm.Record;
  }

  header(): Header {
    return toHeader(this.raw.header());
  }

  /** Replays it, variations included. */
  check(): Report {
    return this.raw.check();
  }

  /** The annotated game. Its first fault is thrown. */
  toTree(): Tree {
    return new Tree(this.raw.to_tree());
  }

  proofread(): Proofread {
    return toProofread(this.raw.proofread());
  }
}

/** One thing that a pasted text may mean. */
export class Candidate extends Handle {
  /** Its place among the text's games. Candidates that share one differ by their rules. */
  get index(): number {
    return (this.held() as wasm.Candidate).index();
  }

  /** The rules that it is read by. For a record, this takes a replay. */
  get kind(): GameKind {
    return kindNamed((this.held() as wasm.Candidate).name());
  }

  /** The moves that are written, those of the variations too. It is known before any is played. */
  get moveCount(): number {
    return (this.held() as wasm.Candidate).move_count();
  }

  /** A position has no tags. */
  header(): Header {
    return toHeader((this.held() as wasm.Candidate).header());
  }

  /** One of several games, under each variant that takes it further, and under its own. */
  rivals(): Candidate[] {
    return (this.held() as wasm.Candidate).rivals().map((rival) => new Candidate(rival));
  }

  open(): Proofread {
    return toProofread((this.held() as wasm.Candidate).open());
  }
}

/** The games of PGN, PDN, or records of Shuqi or Chaigou, one at a time. `from` skips to one of them. */
export function* readRecords(
  source: Source,
  settings: ReadOptions & { from?: Bookmark | undefined } = {},
): Generator<GameRecord, void> {
  const { from, ...reading } = settings;
  const reader = new wasm.Reader(bytes("source", source), plain(reading), json("from", from));
  for (const record of drain(reader)) yield new GameRecord(record);
}

/** Each game's tags and its place in the file. No move is read, so it is far faster. */
export function* indexRecords(
  source: Source,
  settings: ReadOptions = {},
): Generator<{ bookmark: Bookmark; tags: ReadonlyMap<string, string> }, void> {
  const index = new wasm.Index(bytes("source", source), plain(settings));
  for (const [bookmark, tags] of drain<[Bookmark, [string, string][]]>(index)) {
    yield { bookmark, tags: toHeader({ tags, result: "*" }).tags };
  }
}

/** The games written anew, in `notation` or in their usual one. The first fault is thrown. */
export function convertRecords(
  source: Source,
  settings: ReadOptions & { notation?: string | undefined } = {},
): string {
  const { notation, ...reading } = settings;
  const style = optional("notation", notation, text);
  return wasm.convert(bytes("source", source), plain(reading), style);
}

/**
 * What a person pasted: a position or records, of any game. `present` names the game on the board.
 * Several candidates are a question for the person: there are several games, or several variants
 * that read the text differently.
 */
export function identify(source: Source, present?: string): Candidate[] {
  const candidates = wasm.identify(bytes("source", source), optional("present", present, text));
  return candidates.map((candidate) => new Candidate(candidate));
}

/** A tree proofread again, unplayed moves and all. `game` names another variant to judge it by. */
export function proofread(tree: Tree, game?: string): Proofread {
  if (!(tree instanceof Tree)) throw new TypeError("tree must be a Tree");
  return toProofread(tree.raw.proofread(optional("game", game, text)));
}

function toProofread(opened: wasm.Opened): Proofread {
  const marked = (isRepaired: boolean): Marked | null => {
    const raw = opened.tree(isRepaired);
    if (!raw) return null;
    const tree = new Tree(raw);
    const findings: (Omit<Finding, "node"> & { node: number })[] = opened.findings(isRepaired);
    return { tree, findings: findings.map((it) => ({ ...it, node: tree.node(it.node) })) };
  };
  const read = { ...(marked(false) as Marked), repaired: marked(true), notices: opened.notices() };
  opened.free();
  return read;
}
