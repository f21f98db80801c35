import { entries, json, optional, options, plain, text, texts, whole } from "../arguments.js";
import { QiluError } from "../error.js";
import { Handle } from "../handle.js";
import { type GameKind, games, kindNamed } from "../kinds.js";
import * as wasm from "../load.js";
import type { Clock, Effects, GameOptions, Move, Outcome, Piece } from "../types.js";
import { Kept } from "./kept.js";

/** A move as a board sends it. `promotion` is a piece's name or letter, and is ignored if none is due. */
export interface Dragged {
  readonly from: string;
  readonly to: string;
  readonly promotion?: string | null | undefined;
}

/** A move in any notation, by its two ends, or as a game gave it. */
export type MoveInput = string | Dragged | Move;

/** A record's tags, by their names. */
export type Tags = ReadonlyMap<string, string> | Readonly<Record<string, string>>;

/** A game with its record's tags. */
export interface Tagged<T> {
  game: T;
  tags: Map<string, string>;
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
  /** @internal The class that the entry exports. Each class that extends this one takes its place. */
  static exported: typeof Game = this;

  /** `name` is one of `games`, or an alias such as `checkers`. By default it is the first. */
  constructor(name?: string, settings?: GameOptions);
  constructor(settings: GameOptions);
  /** @internal */
  constructor(kept: Kept);
  constructor(first?: string | GameOptions | Kept, settings: GameOptions = {}) {
    super(first instanceof Kept ? first : start(first, settings));
  }

  /** @internal */
  static around<T extends Game>(raw: wasm.Game | Kept): T {
    return new Game.exported(raw instanceof Kept ? raw : new Kept(raw)) as T;
  }

  /** The game that {@link toJSON} stored. Its moves are checked again. */
  static fromJSON(stored: StoredGame): Game {
    const written = json("stored", stored);
    return Game.around(Kept.madeBy(() => wasm.Game.from_json(written)));
  }

  /** The first game of a record, without its variations and comments. `name` gives rules that it lacks. */
  static readRecord(record: string, name?: string): Tagged<Game> {
    const [raw, tags] = wasm.Game.read_record(text("record", record), optional("name", name, text));
    return { game: Game.around(raw), tags: new Map(tags) };
  }

  /** @internal */
  get raw(): wasm.Game {
    return (this.held() as Kept).raw;
  }

  /** @internal The step may be run again later, so it must not depend on anything that changes. */
  protected apply<T>(step: (raw: wasm.Game) => T): T {
    return this.change(() => (this.held() as Kept).apply(step));
  }

  /** @internal */
  private request(name: string, side?: string, move?: string): void {
    this.apply((raw) => raw.request(name, side, move));
  }

  /** @internal */
  textOf(move: MoveInput): string {
    if (typeof move !== "object" || move === null) {
      const written = text("move", move);
      const [, from, to, promotion] = /^([a-h][1-8])([a-h][1-8])([qrbn])$/.exec(written) ?? [];
      return from && to && this.kind.family === "chess" ? this.raw.between(from, to, promotion) : written;
    }
    // A promotion dialog may have changed the piece of a move that the game gave.
    if ("plain" in move && !(move.promotion && this.kind.family === "chess"))
      return text("plain", move.plain);
    const promotion = optional("promotion", move.promotion, text);
    return this.raw.between(text("from", move.from), text("to", move.to), promotion);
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

  /** The number of the next move on a score sheet. */
  get moveNumber(): number {
    return this.raw.move_number();
  }

  /** How often this position has stood, counting this time. */
  get repetitions(): number {
    return this.raw.repetitions();
  }

  get lastMove(): Move | null {
    return this.plies === 0 ? null : this.raw.played_details(this.plies - 1);
  }

  /** In the order of the sides, once {@link setClocks} has set them. */
  get clocks(): [Clock, Clock] | null {
    return this.raw.clocks();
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

  /** The point of the mover's king, if it is in check. */
  get pointInCheck(): string | null {
    return this.raw.point_in_check() ?? null;
  }

  /** The moves that can be played now. A finished game has none. */
  legalMoves(notation = "plain"): string[] {
    const lines = this.raw.legal_moves(text("notation", notation));
    return lines === "" ? [] : lines.split("\n");
  }

  /** The same as objects, or only those from one point. */
  moves(from?: string): Move[] {
    return this.raw.legal_details(optional("from", from, text));
  }

  /** A move that can be played now, as an object. It is not played. */
  readMove(move: MoveInput): Move {
    return this.raw.details(this.textOf(move));
  }

  isLegal(move: MoveInput): boolean {
    try {
      return this.raw.is_legal(this.textOf(move));
    } catch (error) {
      if (error instanceof QiluError) return false;
      throw error;
    }
  }

  /** Plays a move, and gives its plain form. {@link lastMove} then has its details. */
  play(move: MoveInput): string {
    const written = this.textOf(move);
    return this.apply((raw) => raw.play(written));
  }

  /** Undoes the last move and gives it, if there was one. */
  undo(): Move | null {
    const move = this.lastMove;
    this.apply((raw) => raw.undo());
    return move;
  }

  /** The moves played, as objects. */
  playedMoves(): Move[] {
    return Array.from({ length: this.plies }, (_, ply) => this.raw.played_details(ply));
  }

  /** The moves played. */
  history(notation = "plain"): string[] {
    return this.raw.history(text("notation", notation));
  }

  /** A move that can be played now, in another notation. */
  writeMove(move: MoveInput, notation = "plain"): string {
    return this.raw.write_move(this.textOf(move), text("notation", notation));
  }

  resign(side: string): void {
    this.request("resign", text("side", side));
  }

  /** The side's flag has fallen, on a clock that is not the game's. */
  timeOut(side: string): void {
    this.request("time-out", text("side", side));
  }

  forfeit(side: string): void {
    this.request("forfeit", text("side", side));
  }

  /** A referee ends the game. `null` is a draw. */
  adjudicate(winner: string | null): void {
    this.request("adjudicate", winner === null ? undefined : text("winner", winner));
  }

  offerDraw(side: string): void {
    this.request("offer-draw", text("side", side));
  }

  acceptDraw(side: string): void {
    this.request("accept-draw", text("side", side));
  }

  declineDraw(side: string): void {
    this.request("decline-draw", text("side", side));
  }

  /** Claims a draw that stands, or that `move` brings about. By default the side to move claims. */
  claimDraw(move?: MoveInput | null, settings: { side?: string | undefined } = {}): void {
    const side = optional("side", options(settings, "side").side, text);
    this.request("claim-draw", side, move === undefined || move === null ? undefined : this.textOf(move));
  }

  /**
   * Times the game from here on, by a control such as `3:00+2` or `40/90:00+30,30:00+30`. `second` is
   * the second side's, if that differs. A flag falls only `marginMillis` below zero.
   */
  setClocks(control: string, settings: { second?: string; marginMillis?: number } = {}): void {
    const { second = control, marginMillis = 0 } = options(settings, "second", "marginMillis");
    const given = [
      text("control", control),
      text("second", second),
      whole("marginMillis", marginMillis),
    ] as const;
    this.apply((raw) => raw.set_clocks(...given));
  }

  /** So much time passes for the side to move. If its flag falls, the game is over. */
  runClock(millis: number): void {
    const passed = whole("millis", typeof millis === "number" ? Math.round(millis) : millis);
    this.apply((raw) => raw.run_clock(passed));
  }

  /** Takes back the side's last move, as far as the rules allow it, or by the other's consent. */
  takeBack(side: string, settings: { byConsent?: boolean } = {}): void {
    const { byConsent } = options(settings, "byConsent");
    this.request(byConsent ? "take-back-by-consent" : "take-back", text("side", side));
  }

  /** Ends a game of Shuqi by its scores. */
  callTime(): void {
    this.request("call-time");
  }

  pieces(): Piece[] {
    return this.raw.pieces();
  }

  pieceAt(point: string): Piece | null {
    return this.raw.piece_at(text("point", point));
  }

  /** Where the piece on a point can end a move. */
  destinations(point: string): string[] {
    return this.raw.destinations(text("point", point));
  }

  /** Each point whose piece can move, with its destinations. It is chessground's `dests`. */
  dests<Point extends string = string>(): Map<Point, Point[]> {
    return new Map(this.raw.all_destinations());
  }

  /** The same for the side that waits: the moves that are legal after at least one reply. */
  premoves<Point extends string = string>(): Map<Point, Point[]> {
    return new Map(this.raw.premoves());
  }

  effects(move: MoveInput): Effects {
    return this.raw.effects(this.textOf(move));
  }

  /** The game as PGN, PDN, or a record of Shuqi or Chaigou. */
  toRecord(tags: Tags = {}): string {
    return this.raw.record(texts("tags", entries(tags).flat()));
  }

  /** The board as lines of text. */
  override toString(): string {
    return this.raw.board_text();
  }

  toJSON(): StoredGame {
    return this.raw.to_json();
  }

  clone(): this {
    return Game.around((this.held() as Kept).copy());
  }
}

function start(first: string | GameOptions | undefined, settings: GameOptions): Kept {
  const isNamed = typeof first !== "object";
  const name = text("name", (isNamed ? first : undefined) ?? games[0]?.name);
  const written = plain(isNamed ? settings : first);
  return Kept.madeBy(() => new wasm.Game(name, written));
}
