import { list, optional, plain, text, whole } from "./arguments.js";
import { Handle, drain } from "./handle.js";
import * as wasm from "./load.js";
import type { Judgement, SolverOptions } from "./types.js";

/** A whole number, or a fraction such as `"8/3"`. */
export type Target = number | bigint | string;

/**
 * Makes a target from one to ten whole numbers, using each once.
 *
 * ```js
 * new Solver([3, 3, 8, 8], { level: "rational" }).simplest(24); // "8/(3-8/3)"
 * ```
 */
export class Solver extends Handle {
  constructor(numbers: readonly number[], settings: SolverOptions = {}) {
    const given = BigUint64Array.from(list("numbers", numbers, large));
    super(new wasm.Solver(given, plain(settings, Number.MAX_SAFE_INTEGER)));
  }

  /** @internal */
  get raw(): wasm.Solver {
    return this.held() as wasm.Solver;
  }

  /** The easiest solution, if there is any. */
  simplest(target: Target): string | null {
    return this.raw.simplest(value("target", target)) ?? null;
  }

  /** Each distinct solution, found as it is asked for. */
  *solutions(target: Target): Generator<string, void> {
    yield* drain(this.raw.solutions(value("target", target)));
  }

  /** The number of distinct solutions. */
  count(target: Target): number {
    return this.raw.count(value("target", target));
  }

  /** Every value that the numbers make, ascending. They are text, since some are fractions. */
  values(): string[] {
    return this.raw.values();
  }

  /** Checks a person's equation against the numbers, and against `target` if one is given. */
  judge(equation: string, target?: Target): Judgement {
    return this.raw.judge(text("equation", equation), optional("target", target, value));
  }
}

function large(name: string, number: unknown): bigint {
  return BigInt(whole(name, number, Number.MAX_SAFE_INTEGER));
}

function value(name: string, target: unknown): string {
  return typeof target === "number" || typeof target === "bigint" ? String(target) : text(name, target);
}
