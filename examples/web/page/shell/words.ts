// Words in both languages. An element remembers its words, so a change of language rebuilds nothing,
// and whatever is being typed stays.

import type { Language, Place } from "qilu";
import { readText, writeText } from "./storage.js";

/** The library's messages and errors are words too. */
export type Words = Readonly<Record<Language, string>>;

/** Where an element shows words: as its text, or in an attribute. */
type Slot = "text" | "aria-label" | "title" | "placeholder" | "label";

const said = new WeakMap<Element, Map<Slot, Words>>();

export let language: Language = (readText("language") ?? navigator.language).startsWith("zh") ? "zh" : "en";

/** It has the event `change`, for whatever is made in one language alone. */
export const languageChanges = new EventTarget();

export function words(en: string, zh: string): Words {
  return { en, zh };
}

/** Words that are put together in the same way in each language. */
export function inEach(write: (language: Language) => string): Words {
  return words(write("en"), write("zh"));
}

/** `first: second` */
export function after(first: Words, second: Words): Words {
  return words(`${first.en}: ${second.en}`, `${first.zh}：${second.zh}`);
}

/**
 * A message as the page shows it: with a capital, and quotation marks for backticks. A point's name,
 * such as e4, keeps its small letter.
 */
export function capitalised(text: Words): Words {
  return inEach((it) =>
    text[it].replace(/^(?![a-o]\d)[a-z]/gm, (letter) => letter.toUpperCase()).replace(/`([^`]*)`/g, "“$1”"),
  );
}

/** The page's own refusal, which is shown as the library's are. */
export class Refusal extends Error implements Words {
  readonly en: string;
  readonly zh: string;

  constructor({ en, zh }: Words) {
    super(en);
    [this.en, this.zh] = [en, zh];
  }
}

/** The words of a refusal, with its place in a text. Any other error is a bug, and is thrown on. */
export function causeOf(error: unknown): Words {
  if (!(error instanceof Error && "zh" in error)) throw error;
  const { en, zh, place } = error as Error & Words & { place?: Place | null };
  return place ? after(lineOf(place), words(en, zh)) : words(en, zh);
}

export function lineOf({ line, column }: Place): Words {
  return words(`line ${line}, column ${column}`, `第 ${line} 行第 ${column} 列`);
}

/** Shows words in an element, now and after each change of language while it is in the document. */
export function say<E extends Element>(element: E, text: Words, slot: Slot = "text"): E {
  said.set(element, (said.get(element) ?? new Map()).set(slot, text));
  element.setAttribute("data-words", "");
  if (slot !== "text") element.setAttribute(slot, text[language]);
  // A screen reader would read an unchanged status out again.
  else if (element.textContent !== text[language]) element.textContent = text[language];
  return element;
}

export function setLanguage(chosen: Language): void {
  language = chosen;
  document.documentElement.lang = chosen === "zh" ? "zh-CN" : "en";
  for (const element of document.querySelectorAll("[data-words]")) {
    said.get(element)?.forEach((text, slot) => say(element, text, slot));
  }
  languageChanges.dispatchEvent(new Event("change"));
}

export function switchLanguage(): void {
  setLanguage(language === "zh" ? "en" : "zh");
  writeText("language", language);
}
