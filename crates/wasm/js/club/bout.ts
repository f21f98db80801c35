import { optional, options, text, texts, whole } from "../arguments.js";
import { Game } from "../game.js";
import { Handle } from "../handle.js";
import * as wasm from "../load.js";
import { Tree } from "../tree.js";
import type { Message } from "../types.js";
import type { Finish } from "./tournament.js";

/** The course's times for a move and for a game, and the penalty points that lose one. */
export const limits: Readonly<Record<"moveMillis" | "roundMillis" | "penalty", number>> = wasm.club_limits();

export interface BoutOptions {
  /** Shuqi at some level. */
  game?: string | undefined;
  /** The side that starts. */
  first?: string | undefined;
  /** Red's and Green's. */
  names?: readonly string[] | undefined;
  /** Without them, the `limits`. */
  moveMillis?: number | undefined;
  roundMillis?: number | undefined;
}

export interface BoutEvent {
  kind: "tick" | "start" | "time-call" | "absent" | "present" | "walk-out" | "move" | "offence";
  side?: string | undefined;
  /** A move as it was spoken, or one of `terms.offences`. */
  text?: string | undefined;
}

export interface BoutState {
  /** What is left, while the game is on. */
  readonly moveMillis: number | null;
  readonly roundMillis: number | null;
  readonly penalties: readonly [red: number, green: number];
  /** The points of the pieces that may not move in this turn. */
  readonly barred: readonly string[];
  readonly outcome: Message | null;
  /** For Red. */
  readonly result: Finish | null;
}

/** One game of Shuqi under the course's competition rules. It owns no clock. */
export class Bout extends Handle {
  constructor(settings: BoutOptions = {}) {
    const given = options(settings, "game", "first", "names", "moveMillis", "roundMillis");
    const [red = "", green = ""] = texts("names", given.names ?? []);
    const times = [
      optional("moveMillis", given.moveMillis, whole),
      optional("roundMillis", given.roundMillis, whole),
    ] as const;
    super(
      new wasm.Bout(
        text("game", given.game ?? "shuqi"),
        text("first", given.first ?? "red"),
        red,
        green,
        ...times,
      ),
    );
  }

  get #raw(): wasm.Bout {
    return this.held as wasm.Bout;
  }

  /** Rules on what fell due up to `millis`, and then on the event. Gives what is to be announced. */
  handle(millis: number, event: BoutEvent): Message[] {
    const { kind, side = "", text: said = "" } = options(event, "kind", "side", "text");
    return this.#raw.handle(
      whole("millis", millis),
      text("kind", kind),
      text("side", side),
      text("text", said),
    );
  }

  state(): BoutState {
    return this.#raw.state();
  }

  /** A new game from the present position. */
  game(): Game {
    return new Game(this.#raw.game());
  }

  /** A copy of the record so far. */
  tree(): Tree {
    return new Tree(this.#raw.tree());
  }
}
