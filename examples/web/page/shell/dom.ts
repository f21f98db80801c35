// Elements are built, never parsed from strings, so that a person's text stays text.

import { type Words, say } from "./words.js";

export type Child = Node | Words | string | null | false;

function nodesOf(children: Child[]): (Node | string)[] {
  const toNode = (child: Node | Words | string): Node | string =>
    child instanceof Node || typeof child === "string" ? child : say(document.createElement("span"), child);
  return children.filter((child) => child !== null && child !== false).map(toNode);
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(Object.assign(document.createElement(tag), properties), children);
}

/** Replaces an element's children. */
export function fill<E extends Element>(element: E, children: Child[]): E {
  element.replaceChildren(...nodesOf(children));
  return element;
}

export function row(...children: Child[]): HTMLElement {
  return make("div", { className: "row" }, ...children);
}

export function button(id: string, label: Child, press: () => unknown): HTMLButtonElement {
  return make("button", { ...(id && { id }), type: "button", onclick: () => void press() }, label);
}

/** The button that is most likely wanted. Without `press`, it submits its form. */
export function mainButton(id: string, label: Child, press?: () => unknown): HTMLButtonElement {
  return Object.assign(
    button(id, label, () => press?.()),
    { className: "main", type: press ? "button" : "submit" },
  );
}

/** A field that names itself while it is empty. */
export function hinted<E extends Element>(field: E, hint: Words): E {
  return say(say(field, hint, "aria-label"), hint, "placeholder");
}

export function option(value: string, label: Words): HTMLOptionElement {
  return say(make("option", { value }), label);
}

export function group(label: Words, options: HTMLOptionElement[]): HTMLElement {
  return say(make("optgroup", {}, ...options), label, "label");
}

export function menu(
  id: string,
  label: Words,
  choose: (value: string) => void,
  ...options: Child[]
): HTMLSelectElement {
  const select = make("select", { id, autocomplete: "off" }, ...options);
  select.onchange = () => choose(select.value);
  return say(select, label, "aria-label");
}

export function form(id: string, submit: () => unknown, ...children: Child[]): HTMLFormElement {
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    submit();
  };
  return make("form", { id, onsubmit }, ...children);
}

export function svgOf(markup: string): SVGSVGElement {
  return new DOMParser().parseFromString(markup, "image/svg+xml").querySelector("svg") as SVGSVGElement;
}

/** Draws anew, and gives the focus to the new element with the old one's id. */
export function keepingFocus(draw: () => void): void {
  const focused = document.activeElement?.id;
  draw();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** Gives a function that runs `draw` only when one of its arguments is not the same as last time. */
export function onChange<Keys extends unknown[]>(draw: (...keys: Keys) => void): (...keys: Keys) => void {
  let last: Keys | undefined;
  return (...keys) => {
    if (last?.every((key, index) => key === keys[index])) return;
    last = keys;
    draw(...keys);
  };
}
