export { Game } from "../game/proved.js";
export * from "./common.js";
