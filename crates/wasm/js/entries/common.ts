// What every entry exports beside its `Game`.

export { QiluError } from "../error.js";
export type { Dragged, MoveInput, StoredGame, Tagged, Tags } from "../game/core.js";
export { type GameKind, games, term } from "../kinds.js";
export type { SvgOptions } from "../svg.js";
export type * from "../types.js";
