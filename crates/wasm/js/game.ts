import { json, list, optional, options, plain, text, texts, whole } from "./arguments.js";
import { type GameKind, kindNamed } from "./catalogue.js";
import { Handle } from "./handle.js";
import * as wasm from "./load.js";
import type { Analysis, Coded, Effects, Entry, GameOptions, Message, Outcome } from "./types.js";
import type { Piece, Proof, SearchLimits, Trace, Way, Winnability, Working } from "./types.js";

const MAX_DEPTH = 64;

export type SearchOptions = SearchLimits & {
  /** It chooses among equally good moves. */
  seed?: number | undefined;
};

export interface SvgOptions {
  flipped?: boolean | undefined;
  highlights?: readonly string[] | undefined;
  arrows?: readonly (readonly [from: string, to: string])[] | undefined;
  /** A move to draw. Its notes are not drawn unless they are given as `captions`. */
  trace?: Pick<Trace, "stops" | "passed"> | undefined;
  captions?: readonly string[] | undefined;
}

/** A game as `JSON.stringify` writes it. It opens in every later release, and in Rust. */
export type StoredGame = [name: string, game: Record<string, unknown>];

/**
 * A game in play. Moves are read in any of its notations, and given in plain form unless one is
 * named. What the rules refuse throws a `QiluError`.
 *
 * ```js
 * const game = new Game("chess");
 * game.play("e4");
 * game.legalMoves("san"); // ["a6", "a5", …]
 * ```
 */
export class Game extends Handle {
  /** `name` is one of `games`, or an alias such as `checkers`. */
  constructor(name: string, settings?: GameOptions);
  /** @internal */
  constructor(raw: wasm.Game);
  constructor(name: string | wasm.Game, settings: GameOptions = {}) {
    super(name instanceof wasm.Game ? name : new wasm.Game(text("name", name), plain(settings)));
  }

  /** The game that {@link toJSON} stored. Its moves are checked again. */
  static fromJSON(stored: StoredGame): Game {
    return new Game(wasm.Game.from_json(json("stored", stored)));
  }

  /** @internal */
  get raw(): wasm.Game {
    return this.held as wasm.Game;
  }

  /** The game and its rules. */
  get kind(): GameKind {
    return kindNamed(this.raw.name());
  }

  /** The position before the first move. */
  get start(): string {
    return this.raw.start();
  }

  /** The position now: FEN in chess and draughts. */
  get position(): string {
    return this.raw.position();
  }

  /** A hash of the position without its move counters. It is the same in every release. */
  get hash64(): bigint {
    return this.raw.hash();
  }

  /** The side to move. */
  get turn(): string {
    return this.raw.turn();
  }

  /** The number of moves played. */
  get plies(): number {
    return this.raw.plies();
  }

  get isOver(): boolean {
    return this.raw.is_over();
  }

  get outcome(): Outcome | null {
    return this.raw.outcome();
  }

  /** The draws that the side to move can claim. */
  get claims(): string[] {
    return this.raw.claims();
  }

  /** The side whose offer of a draw stands. */
  get drawOffer(): string | null {
    return this.raw.draw_offer() ?? null;
  }

  /** In the order of the sides, in a game that keeps them. */
  get scores(): [number, number] | null {
    return this.raw.scores();
  }

  /** The checks that each side has yet to give, in the order of the sides, in three-check. */
  get remainingChecks(): [number, number] | null {
    return this.raw.remaining_checks();
  }

  /** The point of the mover's king, if it is in check. */
  get pointInCheck(): string | null {
    return this.raw.point_in_check() ?? null;
  }

  /** Whether the first side plays alone, as in Shuqi's solitaire. */
  get isPlayedAlone(): boolean {
    return this.raw.is_played_alone();
  }

  /** The moves that a solitaire took, once it has the best score. A call of stop is no move. */
  get solvedIn(): number | null {
    return this.raw.solved_in() ?? null;
  }

  /** The moves that can be played now. A finished game has none. */
  legalMoves(notation = "plain"): string[] {
    const lines = this.raw.legal_moves(text("notation", notation));
    return lines === "" ? [] : lines.split("\n");
  }

  isLegal(move: string): boolean {
    return this.raw.is_legal(text("move", move));
  }

  /** Plays a move, and gives its plain form. */
  play(move: string): string {
    return this.raw.play(text("move", move));
  }

  /** Undoes the last move. `false` says that there was none. */
  undo(): boolean {
    return this.raw.undo();
  }

  /** The moves played. */
  history(notation = "plain"): string[] {
    return this.raw.history(text("notation", notation));
  }

  /** A move that can be played now, in another notation. */
  writeMove(move: string, notation = "plain"): string {
    return this.raw.write_move(text("move", move), text("notation", notation));
  }

  /** The proof or the effects of a move in words, with the end that it brings. */
  explain(move: string): Coded[] {
    return this.raw.explain(text("move", move));
  }

  resign(side: string): void {
    this.raw.request("resign", text("side", side));
  }

  /** The side's flag has fallen. A game keeps no clock. */
  timeOut(side: string): void {
    this.raw.request("time-out", text("side", side));
  }

  forfeit(side: string): void {
    this.raw.request("forfeit", text("side", side));
  }

  /** A referee ends the game. `null` is a draw. */
  adjudicate(winner: string | null): void {
    this.raw.request("adjudicate", winner === null ? undefined : text("winner", winner));
  }

  offerDraw(side: string): void {
    this.raw.request("offer-draw", text("side", side));
  }

  acceptDraw(side: string): void {
    this.raw.request("accept-draw", text("side", side));
  }

  declineDraw(side: string): void {
    this.raw.request("decline-draw", text("side", side));
  }

  /** Claims a draw that stands, or that `move` brings about. */
  claimDraw(move?: string): void {
    this.raw.request("claim-draw", optional("move", move, text));
  }

  /** Takes back the side's last move, as far as the rules allow it, or by the other's consent. */
  takeBack(side: string, settings: { byConsent?: boolean } = {}): void {
    const { byConsent } = options(settings, "byConsent");
    this.raw.request(byConsent ? "take-back-by-consent" : "take-back", text("side", side));
  }

  /** Ends a game of Shuqi by its scores. */
  callTime(): void {
    this.raw.request("call-time");
  }

  pieces(): Piece[] {
    return this.raw.pieces();
  }

  /** Every piece that waits to be dropped, in a game with pockets. Its point is such as `N@`. */
  pockets(): Piece[] | null {
    return this.raw.pockets();
  }

  /** What the side to move calls a point, if not by its name: `(4.8)` in Shuqi. */
  localName(point: string): Message | null {
    return this.raw.local_name(text("point", point));
  }

  /** Where the piece on a point can end a move. */
  destinations(point: string): string[] {
    return this.raw.destinations(text("point", point));
  }

  /** The entry after one more click. No move is played. */
  click(point: string, entry?: Pick<Entry, "clicks"> | null): Entry {
    return this.raw.click(texts("clicks", entry?.clicks ?? []), text("point", point));
  }

  /** What sets a move apart from the others of an entry, as the piece of a promotion. */
  choice(move: string): Message {
    return this.raw.choice(text("move", move));
  }

  effects(move: string): Effects {
    return this.raw.effects(text("move", move));
  }

  trace(move: string): Trace {
    return this.raw.trace(text("move", move));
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
    const { seed, ...limits } = options(settings, "depth", "nodes", "millis", "seed");
    return this.raw.search(plain(limits, Number.MAX_SAFE_INTEGER), whole("seed", seed ?? 0));
  }

  /** Whether a side can still mate in chess, and how. The large budget may block for seconds. */
  winnability(side: string, budget: "small" | "large" = "large"): Winnability {
    if (budget !== "small" && budget !== "large") throw new TypeError("budget must be small or large");
    return this.raw.winnability(text("side", side), budget === "large");
  }

  /**
   * The board as an SVG document. Each point is a group with `data-point` and `data-piece`, and a
   * pocket also has `data-count`.
   */
  toSvg(drawing: SvgOptions = {}): string {
    options(drawing, "flipped", "highlights", "arrows", "trace", "captions");
    const checked = {
      flipped: Boolean(drawing.flipped),
      highlights: texts("highlights", drawing.highlights ?? []),
      arrows: list("arrows", drawing.arrows ?? [], ends),
      captions: texts("captions", drawing.captions ?? []),
      stops: texts("stops", drawing.trace?.stops ?? []),
      passed: texts("passed", drawing.trace?.passed ?? []),
    };
    return this.raw.svg(json("drawing", checked));
  }

  /** The game as PGN, PDN, or a record of Shuqi or Chaigou. */
  toRecord(): string {
    return this.raw.record();
  }

  /** The board as lines of text. */
  override toString(): string {
    return this.raw.board_text();
  }

  toJSON(): StoredGame {
    return this.raw.to_json();
  }

  clone(): Game {
    return new Game(this.raw.copy());
  }
}

function ends(name: string, arrow: unknown): string[] {
  const points = texts(name, arrow);
  if (points.length !== 2) throw new TypeError(`${name} must be two points`);
  return points;
}
