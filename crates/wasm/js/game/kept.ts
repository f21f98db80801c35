// Keeps only the newest games in the module's memory.
//
// Finalisers run only between tasks, so a loop that drops its games would fill that memory. Here a game
// also remembers how it came about, in objects that the garbage collector can take at any time. An
// old game gives its memory back, and is played again if it turns out to be still in use.

import type * as wasm from "../load.js";

const MOST_GAMES = 1024;
/** A game that has changed more often keeps its memory. */
const MOST_STEPS = 1000;

type Step = (raw: wasm.Game) => unknown;
/** Copies share it. */
type Past = { make(): wasm.Game; length: 0 } | { before: Past; step: Step; length: number };

const newest: Kept[] = [];
let next = 0;

export class Kept {
  #raw: wasm.Game | null;
  #past: Past | null;

  constructor(raw: wasm.Game, past: Past | null = null) {
    this.#raw = raw;
    this.#past = past;
    if (!past) return;
    const oldest = newest[next];
    if (oldest && oldest.#past) oldest.#release();
    newest[next] = this;
    next = (next + 1) % MOST_GAMES;
  }

  static madeBy(make: () => wasm.Game): Kept {
    return new Kept(make(), { make, length: 0 });
  }

  /** A game that is played again is not among the newest, so that happens only once. */
  get raw(): wasm.Game {
    return (this.#raw ??= replay(this.#past as Past));
  }

  apply<T>(step: (raw: wasm.Game) => T): T {
    const [result, before] = [step(this.raw), this.#past];
    this.#past = before && before.length < MOST_STEPS ? { before, step, length: before.length + 1 } : null;
    return result;
  }

  copy(): Kept {
    if (!this.#past) {
      const frozen = this.raw.copy();
      this.#past = { make: () => frozen.copy(), length: 0 };
    }
    return new Kept(this.raw.copy(), this.#past);
  }

  free(): void {
    this.#release();
    this.#past = null;
  }

  #release(): void {
    this.#raw?.free();
    this.#raw = null;
  }
}

function replay(past: Past): wasm.Game {
  const steps: Step[] = [];
  for (; "before" in past; past = past.before) steps.push(past.step);
  const raw = past.make();
  for (const step of steps.reverse()) step(raw);
  return raw;
}
