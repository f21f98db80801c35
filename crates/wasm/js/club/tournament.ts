import { bytes, optional, options, text, texts, whole } from "../arguments.js";
import { Handle } from "../handle.js";
import * as wasm from "../load.js";
import type { Source } from "../records.js";
import type { Message } from "../types.js";
import { Sheet } from "./sheet.js";

/** For one player. In a `walkover` the opponent forfeits. */
export type Finish = "win" | "draw" | "loss" | "forfeit" | "walkover" | "both-forfeit";

export interface Pairing {
  readonly players: readonly [string, string];
  /** For the first player. */
  readonly result: Finish | null;
  readonly penalties: readonly [number, number];
}

export interface TournamentOptions {
  title?: string | undefined;
  game?: string | undefined;
  /** `round-robin` or `swiss`. */
  system?: string | undefined;
  seed?: number | undefined;
}

export interface TournamentState {
  readonly title: string;
  readonly game: string;
  readonly system: string;
  readonly names: readonly string[];
  readonly withdrawn: readonly string[];
  readonly rounds: readonly { pairings: readonly Pairing[]; bye: string | null }[];
  /** The first round that lacks a result. Rounds count from 1. */
  readonly openRound: number | null;
}

/**
 * The names in a text, a CSV file or a workbook (`.xlsx`, `.xls`, `.ods`). `summary` lists them, and
 * `notices` say what was left out or assumed. The encoding of a text file is guessed unless it is given.
 */
export function readNames(
  source: Source,
  encoding?: string,
): { names: string[]; summary: Message; notices: Message[] } {
  const label = typeof source === "string" ? undefined : optional("encoding", encoding, text);
  return wasm.read_names(bytes("source", source), label);
}

/** Pairings, results and standings by the course's points. */
export class Tournament extends Handle {
  constructor(names: readonly string[], settings?: TournamentOptions);
  /** @internal */
  constructor(raw: wasm.Tournament);
  constructor(names: readonly string[] | wasm.Tournament, settings: TournamentOptions = {}) {
    super(names instanceof wasm.Tournament ? names : started(names, settings));
  }

  /** Opens what `save` or the command wrote. */
  static open(saved: Source): Tournament {
    return new Tournament(wasm.Tournament.open(bytes("saved", saved)));
  }

  get #raw(): wasm.Tournament {
    return this.held as wasm.Tournament;
  }

  save(): string {
    return this.#raw.save();
  }

  state(): TournamentState {
    return this.#raw.state();
  }

  /** Pairs the next Swiss round, or all of a round robin. */
  pair(): void {
    this.#raw.pair();
  }

  /** Takes back the last pairing, if nothing has been entered for it. */
  unpair(): void {
    this.#raw.unpair();
  }

  setResult(round: number, name: string, result: Finish | null): void {
    this.#raw.set_result(whole("round", round), text("name", name), optional("result", result, text));
  }

  /** In halves from 0 to 3. Three lose the game. */
  setPenalty(round: number, name: string, points: number): void {
    if (typeof points !== "number") throw new TypeError("points must be a number");
    this.#raw.set_penalty(whole("round", round), text("name", name), points);
  }

  /** The games that are still to be played count as forfeits. */
  withdraw(name: string): void {
    this.#raw.withdraw(text("name", name));
  }

  /** Lets a player come back, or join late. */
  enter(name: string): void {
    this.#raw.enter(text("name", name));
  }

  standings(): Sheet {
    return new Sheet(this.#raw.standings());
  }

  games(): Sheet {
    return new Sheet(this.#raw.games());
  }
}

function started(names: unknown, settings: TournamentOptions): wasm.Tournament {
  const {
    title = "",
    game = "shuqi",
    system = "round-robin",
    seed = 0,
  } = options(settings, "title", "game", "system", "seed");
  const named = [text("title", title), text("game", game), text("system", system)] as const;
  return new wasm.Tournament(...named, texts("names", names), whole("seed", seed));
}
