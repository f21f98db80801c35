/// <reference lib="esnext.disposable" preserve="true" />

import { make_room } from "./load.js";

// A proxy, such as Vue's, cannot reach a private field, so these are symbols.
const SLOT = Symbol("slot");
const VERSION = Symbol("version");

/**
 * An object that lives in the module's memory.
 *
 * The garbage collector frees it, but only between tasks. A loop that makes a great many trees or
 * records without an `await` should call `free`, or declare them with `using`. Games need neither.
 */
export abstract class Handle {
  /** @internal It is a function, which a proxy hands on as it is. */
  private readonly [SLOT]: (version?: number) => { raw: { free(): void } | null; readonly self: Handle };
  /** @internal Each question reads it and each change writes it, so that a proxy sees both. */
  private [VERSION] = 0;

  /** @internal */
  constructor(raw: { free(): void }) {
    const slot = { raw, self: this };
    this[SLOT] = () => slot;
    make_room();
  }

  /** @internal */
  protected held(): unknown {
    const { raw } = this[SLOT](this[VERSION]);
    if (!raw) throw new TypeError("the object has been freed");
    return raw;
  }

  /** @internal This object without any proxy around it. */
  protected bare(): this {
    return this[SLOT]().self as this;
  }

  /** @internal */
  change<T>(work: () => T): T {
    const result = work();
    // An assignment would throw on a frozen object.
    Reflect.set(this, VERSION, this[VERSION] + 1);
    return result;
  }

  /** Gives its memory back at once. Any later use of it is a `TypeError`. */
  free(): void {
    const slot = this[SLOT]();
    slot.raw?.free();
    slot.raw = null;
  }

  [Symbol.dispose](): void {
    this.free();
  }
}

/** @internal The items of a source that is freed when they end, or when the caller stops. */
export function* drain<T>(source: { read(): T | undefined; free(): void }): Generator<T, void> {
  try {
    for (let item = source.read(); item !== undefined; item = source.read()) yield item;
  } finally {
    source.free();
  }
}
