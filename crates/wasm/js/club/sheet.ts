import { text } from "../arguments.js";
import { Handle } from "../handle.js";
import type * as wasm from "../load.js";
import type { Language } from "../types.js";

/** A table. Whatever people wrote in it stays text in a spreadsheet. */
export class Sheet extends Handle {
  /** @internal */
  get raw(): wasm.Sheet {
    return this.held() as wasm.Sheet;
  }

  /** Row by row, with the headings first. */
  cells(): Record<Language, string[][]> {
    return this.raw.cells();
  }

  toCsv(language: Language): Uint8Array {
    return this.raw.to_csv(text("language", language));
  }

  /** An `.xlsx` file. */
  toWorkbook(language: Language): Uint8Array {
    return this.raw.to_workbook(text("language", language));
  }
}
