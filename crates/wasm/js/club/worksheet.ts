import { plain } from "../arguments.js";
import * as wasm from "../load.js";
import type { Terms, Worksheet, WorksheetOptions } from "./types.js";

/** What the club's options may name, each with its words. */
export const terms: Terms = wasm.club_terms();

/** Within a release, the same options give the same sheet, here and in the command. */
export function worksheet(options: WorksheetOptions = {}): Worksheet {
  return wasm.worksheet(plain(options));
}
