import { json, list, optional, options, texts, whole } from "./arguments.js";
import type { Trace } from "./types.js";

/** A colour is `green`, `red`, `yellow`, `blue`, or such as `#ff8800`. */
export interface SvgOptions {
  flipped?: boolean | undefined;
  /** The width in pixels. */
  size?: number | undefined;
  /** `false` leaves them out. */
  coordinates?: boolean | undefined;
  highlights?: readonly (string | readonly [point: string, color: string])[] | undefined;
  arrows?: readonly (readonly [from: string, to: string, color?: string])[] | undefined;
  /** A move to draw. Its notes are not drawn unless they are given as `captions`. */
  trace?: Pick<Trace, "stops" | "passed"> | undefined;
  captions?: readonly string[] | undefined;
}

/** Some points and then a colour, which may be left out. */
const marks =
  (points: number) =>
  (name: string, mark: unknown): (string | null)[] => {
    const parts = texts(name, typeof mark === "string" ? [mark] : mark);
    if (parts.length === points) return [...parts, null];
    if (parts.length === points + 1) return parts;
    throw new TypeError(
      `${name} must be ${points === 1 ? "a point" : "two points"}, with a colour or without`,
    );
  };

/** @internal */
export function drawing(given: SvgOptions): string {
  options(given, "flipped", "size", "coordinates", "highlights", "arrows", "trace", "captions");
  return json("drawing", {
    flipped: Boolean(given.flipped),
    size: optional("size", given.size, (name, size) => whole(name, size, 100_000, 1)),
    coordinates: Boolean(given.coordinates ?? true),
    highlights: list("highlights", given.highlights ?? [], marks(1)),
    arrows: list("arrows", given.arrows ?? [], marks(2)),
    captions: texts("captions", given.captions ?? []),
    stops: texts("stops", given.trace?.stops ?? []),
    passed: texts("passed", given.trace?.passed ?? []),
  });
}
