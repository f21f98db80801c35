// Shuqi's panel: the ways to a destination, or the form for a pupil's equations.

import { byId, make } from "./dom.js";
import type { Way, Ways, Working } from "./protocol.js";
import { language, word } from "./words.js";

/** The equations beside the board, numbered like its arrows. */
export function showNotes(notes: string[]): void {
  byId("notes").replaceChildren(...notes.map((note) => make("div", {}, note)));
}

export function showWays(found: Ways | null, choose: (index: number) => void): void {
  const card = (way: Way, index: number): HTMLElement => {
    const button = make("button", { className: "way", onclick: () => choose(index) });
    button.ariaPressed = String(index === found?.chosen);
    button.append(heading(way), make("span", { className: "spoken" }, way.spoken));
    button.append(...way.workings.map((working) => workingOf(way, working)));
    return button;
  };
  const hint = make("p", { className: "hint" }, word("ways-hint"));
  byId("ways").replaceChildren(...(found?.ways.map(card) ?? [hint]));
  const way = found?.ways[found.chosen];
  if (way) showNotes(notesOf(way));
}

export function showPractice({ ways, chosen }: Ways): void {
  const routes = byId<HTMLSelectElement>("routes");
  routes.replaceChildren(...ways.map((way) => new Option(way.points.join(" → "))));
  routes.selectedIndex = chosen;
  routes.hidden = ways.length < 2;
  const way = ways[chosen];
  if (!way) return;
  const field = (digits: number[], leg: number): HTMLElement => {
    const input = make("input", { autocomplete: "off", maxLength: 200, spellcheck: false });
    // A lone piece is its own value.
    if (digits.length === 1) Object.assign(input, { placeholder: String(digits), disabled: true });
    return make("label", {}, `${leg + 1}. ${word("over", digits.join(" "))}`, input);
  };
  const spoken = make("p", { className: "spoken" }, heading(way), way.spoken);
  byId("equations").replaceChildren(spoken, ...way.legs.map(field));
  showNotes(notesOf(way));
}

export function typedEquations(): string[] {
  return [...byId("equations").querySelectorAll("input")].map((input) => input.value);
}

function heading(way: Way): HTMLElement {
  const tags = way.terms.map((term) => term[language]);
  return make("span", { className: "tags" }, ...tags.map((tag) => make("span", {}, tag)));
}

function workingOf(way: Way, { value, expressions }: Working): HTMLElement {
  const legs = expressions.filter((_, leg) => way.legs[leg]?.length !== 1);
  // A route that goes out and back has the same line twice.
  const distinct = new Set(legs.map((texts) => texts.map(withMinusSigns).join(" = ")));
  const lines = [...distinct].map((line) => make("span", {}, line));
  return make("span", { className: "working" }, make("b", {}, `${value} =`), ...lines);
}

function notesOf(way: Way): string[] {
  const [working] = way.workings;
  if (way.legs.every((digits) => digits.length < 2)) return way.terms.slice(0, 1).map((kind) => kind[language]);
  return way.legs.map((digits, leg) => {
    const number = way.legs.length > 1 ? `${leg + 1}. ` : "";
    if (digits.length === 1) return `${number}${digits}`;
    if (!working) return `${number}${digits.join(" ○ ")} = ?`;
    return `${number}${withMinusSigns(working.expressions[leg]?.[0] ?? "")} = ${working.value}`;
  });
}

/** A line may break after a hyphen. */
function withMinusSigns(expression: string): string {
  return expression.replaceAll("-", "−");
}
