export { Game } from "../game/chess.js";
export * from "./common.js";
