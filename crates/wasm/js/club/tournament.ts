import { bytes, optional, plain, text, texts, whole } from "../arguments.js";
import { Handle } from "../handle.js";
import * as wasm from "../load.js";
import type { Source } from "../records.js";
import { Sheet } from "./sheet.js";
import type { Finish, Names, Scoring, TournamentOptions, TournamentState } from "./types.js";

/**
 * The names in a text, a CSV file or a workbook (`.xlsx`, `.xls`, `.ods`). The encoding of a text file
 * is guessed unless it is given.
 */
export function readNames(source: Source, encoding?: string): Names {
  const label = typeof source === "string" ? undefined : optional("encoding", encoding, text);
  return wasm.read_names(bytes("source", source), label);
}

/** The points with which a tournament of that game starts. */
export function usualScoring(game: string): Scoring {
  return wasm.usual_scoring(text("game", game));
}

function number(name: string, value: unknown): number {
  if (typeof value !== "number") throw new TypeError(`${name} must be a number`);
  return value;
}

/** Pairings, results and standings. */
export class Tournament extends Handle {
  constructor(names: readonly string[], options?: TournamentOptions);
  /** @internal */
  constructor(raw: wasm.Tournament);
  constructor(names: readonly string[] | wasm.Tournament, options: TournamentOptions = {}) {
    const isRaw = names instanceof wasm.Tournament;
    super(isRaw ? names : new wasm.Tournament(texts("names", names), plain(options)));
  }

  /** Opens what `save` or the command wrote. */
  static open(saved: Source): Tournament {
    return new Tournament(wasm.Tournament.open(bytes("saved", saved)));
  }

  /** @internal */
  get raw(): wasm.Tournament {
    return this.held() as wasm.Tournament;
  }

  save(): string {
    return this.raw.save();
  }

  state(): TournamentState {
    return this.raw.state();
  }

  /** Pairs the next Swiss round, or all of a round robin. See `wouldPairAgain` in the state. */
  pair(): void {
    this.change(() => this.raw.pair());
  }

  /** Takes back the last pairing, if nothing has been entered for it. A withdrawal is no entry. */
  unpair(): void {
    this.change(() => this.raw.unpair());
  }

  setResult(round: number, name: string, result: Finish | null): void {
    this.change(() =>
      this.raw.set_result(whole("round", round), text("name", name), optional("result", result, text)),
    );
  }

  /** In halves from 0 to 3. Three lose the game. */
  setPenalty(round: number, name: string, points: number): void {
    this.change(() =>
      this.raw.set_penalty(whole("round", round), text("name", name), number("points", points)),
    );
  }

  /** In halves from 0 to 10. They count for the rounds that were played too. */
  setScoring({ win, draw, loss }: Scoring): void {
    this.change(() => this.raw.set_scoring(number("win", win), number("draw", draw), number("loss", loss)));
  }

  /** The games that are still to be played count as forfeits. */
  withdraw(name: string): void {
    this.change(() => this.raw.withdraw(text("name", name)));
  }

  /** Lets a player join late, or come back to the games that the withdrawal forfeited. */
  enter(name: string): void {
    this.change(() => this.raw.enter(text("name", name)));
  }

  rename(name: string, newName: string): void {
    this.change(() => this.raw.rename(text("name", name), text("newName", newName)));
  }

  /** Strikes out a name whose rounds have no results yet, and pairs those again. */
  remove(name: string): void {
    this.change(() => this.raw.remove(text("name", name)));
  }

  standings(): Sheet {
    return new Sheet(this.raw.standings());
  }

  games(): Sheet {
    return new Sheet(this.raw.games());
  }
}
