import { bytes, options, text } from "../arguments.js";
import { Handle } from "../handle.js";
import * as wasm from "../load.js";
import type { Source } from "../records.js";
import type { Message } from "../types.js";
import { Sheet } from "./sheet.js";

export interface MarkOptions {
  /** Equations must be given, and three penalty points lose. */
  competition?: boolean | undefined;
  /** A whole game that states no end is decided by its scores. */
  timeCall?: boolean | undefined;
  /** Mends a route that does not fit, and goes on. */
  repair?: boolean | undefined;
}

/** A class's Shuqi records as one table: pupil, mistakes by kind, penalty points and score. */
export class Markbook extends Handle {
  constructor(settings: MarkOptions = {}) {
    const { competition, timeCall, repair } = options(settings, "competition", "timeCall", "repair");
    super(new wasm.Markbook(Boolean(competition), Boolean(timeCall), Boolean(repair)));
  }

  /** Marks a file, and gives its faults and notices. `name` stands for a pupil whom a record does not name. */
  add(name: string, source: Source): Message[] {
    return (this.held as wasm.Markbook).add(text("name", name), bytes("source", source));
  }

  sheet(): Sheet {
    return new Sheet((this.held as wasm.Markbook).sheet());
  }
}
