import { json } from "./arguments.js";
import { type GameKind, kindNamed } from "./kinds.js";
import * as wasm from "./load.js";
import type { DraughtsVariant, Language, Message } from "./types.js";

/** A named line of Shuqi's course. {@link Tree.ofLesson} gives its moves. */
export interface Lesson {
  readonly name: string;
  readonly title: Message;
  readonly phase: Message;
}

/** A message's templates, for a translator. */
export interface Phrase extends Readonly<Record<Language, string>> {
  readonly key: string;
  readonly fields: readonly string[];
}

/** Every lesson, in the order of the course. */
export const lessons: readonly Lesson[] = Object.freeze(wasm.lessons());

/** Every message that the package can give, sorted by key. */
export function phrases(): Phrase[] {
  return wasm.phrases();
}

/** Makes a variant of draughts known by its name, in this thread. What it leaves out is as in its `base`. */
export function defineDraughts(variant: DraughtsVariant): GameKind {
  return kindNamed(wasm.define_draughts(json("variant", variant)));
}
