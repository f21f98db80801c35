// A teacher's work: worksheets, marks, tournaments, refereed games and reviews.

export * from "./bout.js";
export * from "./marks.js";
export * from "./review.js";
export { Sheet } from "./sheet.js";
export * from "./tournament.js";
export type * from "./types.js";
export * from "./worksheet.js";
