// What the club's views share.

import { type club, games, term } from "qilu";
import { type Child, button, fill, make, option, row } from "../shell/dom.js";
import { download } from "../shell/files.js";
import type { View } from "../shell/views.js";
import { type Words, capitalised, causeOf, language, words } from "../shell/words.js";

export function view(name: string, title: Words, ...children: Child[]): View {
  return { name, title, element: make("main", { id: name, className: "club" }, ...children) };
}

export function card(...children: Child[]): HTMLElement {
  return make("section", { className: "card" }, ...children);
}

export function labelled(label: Words, control: HTMLElement): HTMLElement {
  return make("label", { className: "field" }, label, control);
}

export function ticked(label: Child, box: HTMLInputElement): HTMLElement {
  return make("label", { className: "tick" }, box, label);
}

export function checkbox(id: string, checked = false): HTMLInputElement {
  return make("input", { id, type: "checkbox", checked });
}

export function select(id: string, ...options: HTMLOptionElement[]): HTMLSelectElement {
  return make("select", { id, autocomplete: "off" }, ...options);
}

export function number(id: string, value: number, min: number, max: number, step = "1"): HTMLInputElement {
  return make("input", {
    id,
    type: "number",
    required: true,
    step,
    min: `${min}`,
    max: `${max}`,
    value: `${value}`,
  });
}

/** Shuqi comes first. */
export function gameOptions(isWanted: (family: string) => boolean): HTMLOptionElement[] {
  const kinds = games.filter(({ family }) => isWanted(family));
  const sorted = kinds.toSorted((a, b) => Number(b.family === "shuqi") - Number(a.family === "shuqi"));
  return sorted.map(({ name, title }) => option(name, capitalised(title)));
}

export function sideName(game: string, side: string): Words {
  return capitalised(term(game, side));
}

/** A place for the cause of a refusal. */
export class Alert {
  readonly element: HTMLElement;

  constructor(id: string) {
    this.element = make("p", { id, className: "message", role: "alert" });
  }

  show(text: Words | null): void {
    fill(this.element, [text && capitalised(text)]);
    if (text) this.element.scrollIntoView({ block: "nearest" });
  }

  /** Does something that may be refused, and says whether it was done. */
  attempt(action: () => void): boolean {
    try {
      action();
      this.show(null);
      return true;
    } catch (error) {
      this.show(causeOf(error));
      return false;
    }
  }
}

/** Shows a sheet, and frees it. */
export function tableOf(id: string, sheet: club.Sheet): HTMLElement {
  const { en, zh } = sheet.cells();
  sheet.free();
  const line = (cells: string[], y: number): HTMLElement =>
    make(
      "tr",
      {},
      ...cells.map((cell, x) => make(y === 0 ? "th" : "td", {}, words(cell, zh[y]?.[x] ?? cell))),
    );
  const [headings = null, ...rows] = en.map(line);
  return scrolling(make("table", { id }, make("thead", {}, headings), make("tbody", {}, ...rows)));
}

export function scrolling(table: HTMLElement): HTMLElement {
  return make("div", { className: "scrolling" }, table);
}

/** Buttons that save a sheet for a spreadsheet. */
export function exports(id: string, what: Words, name: () => string, sheet: () => club.Sheet): HTMLElement {
  const offer = (extension: "xlsx" | "csv"): HTMLElement =>
    button(
      `${id}-${extension}`,
      words(`${what.en} (.${extension})`, `导出${what.zh}（.${extension}）`),
      () => {
        const made = sheet();
        const bytes = extension === "csv" ? made.toCsv(language) : made.toWorkbook(language);
        made.free();
        download(
          `${[name().slice(0, 60), what[language]].filter(Boolean).join(" ")}.${extension}`,
          bytes.slice(),
        );
      },
    );
  return row(offer("xlsx"), offer("csv"));
}
