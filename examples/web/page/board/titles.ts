// What a game and its players are called.

import { type Header, lessons } from "qilu";
import { type Words, capitalised, inEach } from "../shell/words.js";
import type { Sheet } from "./sheet.js";

/** The first of these tags that says anything. */
function stated({ tags }: Header, ...names: string[]): string {
  const valueOf = (name: string): string | undefined =>
    [...tags].find(([it]) => it.toLowerCase() === name)?.[1];
  return names.map(valueOf).find((value) => /[^?.\s-]/.test(value ?? "")) ?? "";
}

/** Records of every game call the first side White, unless they use its own name. */
export function playersOf(header: Header, sides: readonly string[] = []): string[] {
  return ["white", "black"].map((usual, index) => stated(header, sides[index] ?? usual, usual));
}

export function headingOf(header: Header, sides?: readonly string[]): string {
  const players = playersOf(header, sides).filter((name) => name !== "");
  return stated(header, "title") || players.join(" – ") || stated(header, "event");
}

export function occasionOf(header: Header): string {
  const parts = ["event", "site", "round", "date"].map((name) => stated(header, name).replaceAll(".??", ""));
  return parts.filter((part) => part !== "").join(" · ");
}

/** The lesson's name or the record's, and the rules. */
export function titleOf({ lesson, header, tree }: Sheet): Words {
  const known = lessons.find(({ name }) => name === lesson)?.title;
  const name = known ? capitalised(known) : inEach(() => headingOf(header, tree.kind.sides));
  return inEach((it) => [name[it], tree.kind.title[it]].filter((part) => part !== "").join(" · "));
}
