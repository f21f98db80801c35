// The plain data that the package gives. All of it survives `JSON.stringify` and `postMessage`.

/** The languages of a {@link Message}. */
export type Language = "en" | "zh";

/** Something to tell a person: `message.en`, or `message[language]`. */
export interface Message extends Readonly<Record<Language, string>> {
  /** Stable, as `chess.refusal.blocked` is. The wording is not. */
  readonly key: string;
  /** Its facts, by their stable names. */
  readonly fields: Readonly<Record<string, Field>>;
}

/** One fact of a message. */
export type Field = string | number | Message | readonly Field[];

/** A message with a stable kebab-case code, such as `blocked`. */
export interface Coded extends Message {
  readonly code: string;
}

/** Where something stands in a file. `game` counts from 0, and the others from 1. */
export interface Place {
  readonly game: number;
  readonly line: number;
  readonly column: number;
  readonly ply: number;
}

/** What is wrong or odd in a record. */
export interface Fault extends Coded {
  readonly place: Place;
}

/** How a game ended. */
export interface Ending {
  /** A side's name, or `null` for a draw. */
  readonly winner: string | null;
  /** The ending's code, such as `checkmate` or `resignation`. */
  readonly reason: string;
}

/** An ending, with its words. */
export interface Outcome extends Ending {
  readonly message: Message;
}

/** A piece on its point. */
export interface Piece {
  readonly point: string;
  readonly side: string;
  readonly kind: string;
}

/** What a move does: take `removed` off, shift `moved`, and put `added` on. */
export interface Effects {
  readonly moved: readonly { piece: Piece; via: readonly string[]; to: string }[];
  readonly removed: readonly Piece[];
  readonly added: readonly Piece[];
  /** Whether or not they are captured. */
  readonly jumped: readonly Piece[];
}

/** A move in the making. */
export interface Entry {
  /** The lifted piece's point, and each landing so far. */
  readonly clicks: readonly string[];
  readonly jumped: readonly string[];
  /** Where the piece can go next. */
  readonly targets: readonly string[];
  /** Nothing until the clicks are complete. Then the move to play, or several to choose from. */
  readonly moves: readonly string[];
}

/** The way that a move goes. */
export interface Trace {
  /** The origin, and each landing. */
  readonly stops: readonly string[];
  /** The pieces that it captures or jumps. */
  readonly passed: readonly string[];
  /** Nothing, or a line for each leg, such as its equation. */
  readonly notes: readonly string[];
}

/** One route of a Shuqi move. */
export interface Way {
  /** The move spoken by this route, without equations. */
  readonly text: string;
  readonly points: readonly string[];
  /** Its kind, and then its tactics. */
  readonly terms: readonly Message[];
  /** The digits that each leg jumps. A leg with several needs an equation. */
  readonly legs: readonly (readonly number[])[];
}

/** A value that justifies a way. */
export interface Working {
  readonly value: string;
  /** A few expressions for each leg, the simplest first. */
  readonly expressions: readonly (readonly string[])[];
}

/** The verdict on a player's equations. */
export interface Proof {
  /** The move written with them, to be played, unless there is a mistake. */
  readonly move: string | null;
  readonly mistakes: readonly Message[];
}

/** What a search found. */
export interface Analysis {
  readonly move: string;
  /** That move and the best play after it. */
  readonly line: readonly string[];
  /** For the side to move: the plies to a win or a loss, or else an estimate. */
  readonly score: { winIn: number } | { lossIn: number } | { estimate: number };
  readonly depth: number;
  readonly nodes: number;
}
