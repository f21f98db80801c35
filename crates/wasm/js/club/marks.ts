import { bytes, plain, text } from "../arguments.js";
import { Handle } from "../handle.js";
import * as wasm from "../load.js";
import type { Source } from "../records.js";
import type { Message } from "../types.js";
import { Sheet } from "./sheet.js";
import type { MarkOptions } from "./types.js";

/** A class's Shuqi records as one table: pupil, mistakes by kind, penalty points and score. */
export class Markbook extends Handle {
  constructor(options: MarkOptions = {}) {
    super(new wasm.Markbook(plain(options)));
  }

  /** Marks a file, and gives its faults and notices. `name` stands for a pupil whom a record does not name. */
  add(name: string, source: Source): Message[] {
    return this.change(() => (this.held() as wasm.Markbook).add(text("name", name), bytes("source", source)));
  }

  sheet(): Sheet {
    return new Sheet((this.held() as wasm.Markbook).sheet());
  }
}
