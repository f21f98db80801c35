import type { Coded, Field, Place } from "./types.js";

/**
 * Qilu refuses a text, a move or a request. Whatever was asked is as it was.
 *
 * An argument of the wrong type is a `TypeError` instead, and one out of range a `RangeError`.
 */
export class QiluError extends Error implements Coded {
  override readonly name = "QiluError";
  readonly code: string;
  readonly key: string;
  readonly fields: Readonly<Record<string, Field>>;
  readonly en: string;
  readonly zh: string;
  /** Where it stands, if it is a fault of a record. */
  readonly place: Place | null;

  constructor({ code, key, fields, en, zh, place }: Coded & { place?: Place }) {
    super(place ? `${place.line}:${place.column}: ${en}` : en);
    this.place = place ?? null;
    [this.code, this.key, this.fields, this.en, this.zh] = [code, key, fields, en, zh];
  }
}
