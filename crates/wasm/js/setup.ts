import { list, optional, options, text, texts, whole } from "./arguments.js";
import { Game as Core } from "./game/core.js";
import type { Game } from "./game/whole.js";
import { Handle } from "./handle.js";
import { type GameKind, kindNamed } from "./kinds.js";
import * as wasm from "./load.js";
import { type SvgOptions, drawing } from "./svg.js";
import type { Piece, SetupFault } from "./types.js";

const byte = (name: string, value: unknown): number => whole(name, value, 255);
const short = (name: string, value: unknown): number => whole(name, value, 2 ** 16 - 1);

/**
 * A position of any game that is being edited, and need not be valid. A field that the game lacks is
 * `null`, and setting it throws.
 *
 * ```js
 * const setup = new Setup("chess");
 * setup.remove("e1");
 * setup.faults(); // White has no king.
 * ```
 */
export class Setup extends Handle {
  /** The game's usual start, or else `position`, whatever its faults. */
  constructor(name: string, position?: string);
  /** @internal */
  constructor(raw: wasm.Setup);
  constructor(name: string | wasm.Setup, position?: string) {
    super(name instanceof wasm.Setup ? name : new wasm.Setup(text("name", name)));
    if (position !== undefined) this.position = position;
  }

  /** @internal */
  get raw(): wasm.Setup {
    return this.held() as wasm.Setup;
  }

  get kind(): GameKind {
    return kindNamed(this.raw.name());
  }

  /** The names of the game's kinds of piece. */
  get pieceKinds(): string[] {
    return this.raw.kinds();
  }

  /** Every point, in the order of a {@link bitboard}'s bits from the lowest. */
  get points(): string[] {
    return this.raw.points();
  }

  /** Its text. Setting it replaces everything. */
  get position(): string {
    return this.raw.position();
  }

  set position(value: string) {
    this.change(() => this.raw.set_position(text("position", value)));
  }

  get turn(): string {
    return this.raw.turn();
  }

  set turn(value: string) {
    this.change(() => this.raw.set_turn(text("turn", value)));
  }

  /** The position in a dialect of FEN, in chess and its variants. */
  fen(dialect: "x-fen" | "shredder" | "lichess" = "x-fen"): string | null {
    return this.raw.fen(text("dialect", dialect));
  }

  /** As in FEN: `KQkq`, or `-` for none. */
  get castling(): string | null {
    return this.raw.castling();
  }

  set castling(value: string) {
    this.change(() => this.raw.set_castling(text("castling", value)));
  }

  get enPassant(): string | null {
    return this.raw.en_passant();
  }

  set enPassant(value: string | null) {
    this.change(() => this.raw.set_en_passant(optional("enPassant", value, text)));
  }

  get halfmoveClock(): number | null {
    return this.raw.halfmove_clock();
  }

  set halfmoveClock(value: number) {
    this.change(() => this.raw.set_halfmove_clock(short("halfmoveClock", value)));
  }

  get fullmoveNumber(): number | null {
    return this.raw.fullmove_number();
  }

  set fullmoveNumber(value: number) {
    this.change(() => this.raw.set_fullmove_number(short("fullmoveNumber", value)));
  }

  /** The squares of the pieces that were pawns, in crazyhouse. */
  get promoted(): readonly string[] | null {
    return this.raw.promoted();
  }

  set promoted(value: readonly string[]) {
    this.change(() => this.raw.set_promoted(texts("promoted", value)));
  }

  /** The checks that each side has yet to give, in three-check. */
  get remainingChecks(): readonly [number, number] | null {
    return this.raw.remaining_checks();
  }

  set remainingChecks(value: readonly [number, number]) {
    const [first, second] = list("remainingChecks", value, byte);
    this.change(() =>
      this.raw.set_remaining_checks(byte("remainingChecks", first), byte("remainingChecks", second)),
    );
  }

  /** Whether stop has been called, in Shuqi. */
  get isStopped(): boolean | null {
    return this.raw.is_stopped();
  }

  set isStopped(value: boolean) {
    this.change(() => this.raw.set_stopped(Boolean(value)));
  }

  pieces(): Piece[] {
    return this.raw.pieces();
  }

  pieceAt(point: string): Piece | null {
    return this.raw.piece_at(text("point", point));
  }

  /** Puts a piece in the place of whatever stands on its point. */
  put({ point, side, kind }: Piece): void {
    this.change(() => this.raw.put(text("point", point), text("side", side), text("kind", kind)));
  }

  /** Takes a piece off, and gives it. */
  remove(point: string): Piece | null {
    return this.change(() => this.raw.remove(text("point", point)));
  }

  /** Takes every piece off. */
  clear(): void {
    this.change(() => this.raw.clear());
  }

  pockets(): Piece[] | null {
    return this.raw.pockets();
  }

  setPocket(side: string, kind: string, count: number): void {
    this.change(() => this.raw.set_pocket(text("side", side), text("kind", kind), byte("count", count)));
  }

  /** The {@link points} of all pieces, or of those of one side or kind, as bits. */
  bitboard(filter: { side?: string | undefined; kind?: string | undefined } = {}): bigint {
    const { side, kind } = options(filter, "side", "kind");
    return this.raw.bitboard(optional("side", side, text), optional("kind", kind, text));
  }

  /** All that keeps a game from starting here. */
  faults(): SetupFault[] {
    return this.raw.faults();
  }

  /** A game from here. `lenient` accepts the faults that can be waived. */
  toGame(settings: { lenient?: boolean | undefined } = {}): Game {
    return Core.around(this.raw.to_game(Boolean(options(settings, "lenient").lenient)));
  }

  toSvg(settings: SvgOptions = {}): string {
    return this.raw.svg(drawing(settings));
  }

  clone(): Setup {
    return new Setup(this.raw.copy());
  }
}
