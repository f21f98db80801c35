// Keeps only the newest games in the module's memory.
//
// Finalisers run only between tasks, so a loop that drops its games would fill that memory. Here a game
// also remembers how it came about, in objects that the garbage collector can take at any time. An
// old game gives its memory back, and is played again if it turns out to be still in use.

import * as wasm from "../load.js";

const MOST_GAMES = 4096;
/** A game that has changed more often keeps its memory. */
const MOST_STEPS = 1000;

type Step = (raw: wasm.Game) => unknown;
interface Slot {
  raw: wasm.Game | null;
}
/** Copies share it. Where they part, `fork` may hold the game, so that they need not all be played from the start. */
type Past = ({ make(): wasm.Game } | { before: Past; step: Step }) & { length: number; fork?: Slot };

const newest: Slot[] = [];
let next = 0;

function release(slot: Slot): void {
  slot.raw?.free();
  slot.raw = null;
}

/** A slot that is released once enough others have come after it. */
function lend(raw: wasm.Game): Slot {
  const [slot, oldest] = [{ raw }, newest[next]];
  if (oldest) release(oldest);
  newest[next] = slot;
  next = (next + 1) % MOST_GAMES;
  return slot;
}

export class Kept {
  #slot: Slot;
  #past: Past | null;

  constructor(raw: wasm.Game, past: Past | null = null) {
    this.#slot = past ? lend(raw) : { raw };
    this.#past = past;
  }

  static madeBy(make: () => wasm.Game): Kept {
    return new Kept(make(), { make, length: 0 });
  }

  get raw(): wasm.Game {
    if (!this.#slot.raw) this.#slot = lend(replay(this.#past as Past));
    return this.#slot.raw as wasm.Game;
  }

  apply<T>(step: (raw: wasm.Game) => T): T {
    const [raw, before] = [this.raw, this.#past];
    const result = step(raw);
    if (before && before.length < MOST_STEPS) {
      this.#past = { before, step, length: before.length + 1 };
    } else if (before) {
      this.#slot.raw = this.#past = null;
      this.#slot = { raw };
    }
    return result;
  }

  copy(): Kept {
    const past = (this.#past ??= stored(JSON.stringify(this.raw.to_json())));
    past.fork ??= { raw: null };
    return new Kept(this.raw.copy(), past);
  }

  free(): void {
    release(this.#slot);
    this.#past = null;
  }
}

function stored(json: string): Past {
  return { make: () => wasm.Game.from_json(json), length: 0 };
}

function replay(last: Past): wasm.Game {
  const path = [last];
  let first = last;
  while ("before" in first && !first.fork?.raw) path.push((first = first.before));
  const raw = "make" in first && !first.fork?.raw ? first.make() : (first.fork?.raw as wasm.Game).copy();
  const nearest = path.find((past) => past.fork);
  for (const past of path.reverse()) {
    if (past !== first && "step" in past) past.step(raw);
    if (past === nearest && !past.fork?.raw) past.fork = lend(raw.copy());
  }
  return raw;
}
