export { type GameKind, type Lesson, type Phrase, games, lessons, phrases, term } from "./catalogue.js";
export * as club from "./club/index.js";
export { QiluError } from "./error.js";
export { Game, type SearchOptions, type StoredGame, type SvgOptions } from "./game.js";
export { type MarkColor, type Notes, type ReadNotes, TreeNode } from "./node.js";
export * from "./records.js";
export * from "./solver.js";
export { type Header, Tree } from "./tree.js";
export type * from "./types.js";
