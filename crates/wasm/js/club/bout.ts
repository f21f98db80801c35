import { plain, text, whole } from "../arguments.js";
import { Game } from "../game/whole.js";
import { Handle } from "../handle.js";
import * as wasm from "../load.js";
import { Tree } from "../tree.js";
import type { Message } from "../types.js";
import type { BoutEvent, BoutOptions, BoutState, Limits } from "./types.js";

/** The course's times for a move and for a game, and the penalty points that lose one. */
export const limits: Limits = wasm.club_limits();

/** One game of Shuqi under the course's competition rules. It owns no clock. */
export class Bout extends Handle {
  constructor(options: BoutOptions = {}) {
    super(new wasm.Bout(plain(options)));
  }

  /** @internal */
  get raw(): wasm.Bout {
    return this.held() as wasm.Bout;
  }

  /** Rules on what fell due up to `millis`, and then on the event. Gives what is to be announced. */
  handle(millis: number, event: BoutEvent): Message[] {
    return this.change(() => this.raw.handle(whole("millis", millis), plain(event)));
  }

  /** What is amiss with a typed move that is no offence, such as `==`. Ask before handing it in. */
  slipIn(move: string): Message | null {
    return this.raw.slip_in(text("move", move));
  }

  state(): BoutState {
    return this.raw.state();
  }

  /** A new game from the present position. */
  game(): Game {
    return Game.around(this.raw.game());
  }

  /** A copy of the record so far. */
  tree(): Tree {
    return new Tree(this.raw.tree());
  }
}
