import { options, text, texts, whole } from "../arguments.js";
import * as wasm from "../load.js";
import type { Coded, Language } from "../types.js";

/** What the club's options may name, each with its words. */
export const terms: Readonly<Record<"topics" | "tactics" | "systems" | "offences", readonly Coded[]>> =
  wasm.club_terms();

export interface WorksheetOptions {
  /** Shuqi at some level. */
  game?: string | undefined;
  /** With no topic and no tactic, all that the level teaches. */
  topics?: readonly string[] | undefined;
  tactics?: readonly string[] | undefined;
  count?: number | undefined;
  seed?: number | undefined;
  title?: string | undefined;
}

/** Two HTML documents to print, in each language. */
export type Worksheet = Readonly<Record<"questions" | "answers", Readonly<Record<Language, string>>>>;

/** Within a release, the same options give the same sheet, here and in the command. */
export function worksheet(settings: WorksheetOptions = {}): Worksheet {
  const given = options(settings, "game", "topics", "tactics", "count", "seed", "title");
  const { game = "shuqi", topics = [], tactics = [], count = 8, seed = 1, title = "" } = given;
  const kinds = [texts("topics", topics), texts("tactics", tactics)] as const;
  return wasm.worksheet(
    text("game", game),
    ...kinds,
    whole("count", count),
    whole("seed", seed),
    text("title", title),
  );
}
