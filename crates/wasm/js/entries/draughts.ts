export { Game } from "../game/drawn.js";
export * from "./common.js";
