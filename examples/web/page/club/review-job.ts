// The worker's part of a review: one position at each call, so that the page can show progress.

import { type Language, club, readRecords } from "qilu";

export interface Reviewed {
  findings: club.Findings;
  /** The annotated record, once all is judged. */
  records: Record<Language, string> | null;
}

let present: { record: string; review: club.Review } | undefined;

/** A new worker starts again from the first position. */
export function reviewFurther(record: string, game: string): Reviewed {
  if (present?.record !== record) {
    present?.review.free();
    present = undefined;
    const [read] = readRecords(record, { game, lenient: true });
    if (read) present = { record, review: new club.Review(read.proofread().tree) };
  }
  if (!present) throw new TypeError("the page sent an empty record");
  const { review } = present;
  const write = (language: Language): string => review.annotated(language).toRecord();
  const records = review.advance() ? null : { en: write("en"), zh: write("zh") };
  return { findings: review.findings(), records };
}
