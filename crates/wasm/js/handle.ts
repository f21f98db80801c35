/// <reference lib="esnext.disposable" preserve="true" />

/**
 * An object that lives in the module's memory.
 *
 * The garbage collector frees it, but only between tasks. A loop that makes a great many without
 * an `await` should call `free`, or declare them with `using`.
 */
export abstract class Handle {
  #raw: { free(): void } | null;

  /** @internal */
  constructor(raw: { free(): void }) {
    this.#raw = raw;
  }

  /** @internal */
  protected get held(): unknown {
    if (!this.#raw) throw new TypeError("the object has been freed");
    return this.#raw;
  }

  /** Gives its memory back at once. Any later use of it is a `TypeError`. */
  free(): void {
    this.#raw?.free();
    this.#raw = null;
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
