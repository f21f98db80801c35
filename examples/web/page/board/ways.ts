// Shuqi's routes to the destination that is pointed at.

import type { Way, Working } from "qilu";
import { fill, mainButton, make, onChange } from "../shell/dom.js";
import { words } from "../shell/words.js";
import type { Hand } from "./hand.js";
import { routeName } from "./names.js";
import { withMinusSigns } from "./notes.js";
import type { Table } from "./table.js";

export function ways(table: Table): HTMLElement {
  const list = make("div", { id: "ways" });
  const title = make("h2");
  const go = (): void => void (table.hand.preview && table.hand.click(table.hand.preview.point));
  const take = mainButton("take-way", words("Move this way", "就这样走"), go);
  const element = make(
    "div",
    { id: "ways-panel", className: "card" },
    make("div", { className: "summary" }, title, take),
    list,
  );

  const draw = onChange((preview: Hand["preview"], isPractising: boolean) => {
    element.hidden = !preview;
    if (!preview) return;
    const { game } = table;
    const { en, zh } = routeName([preview.point], game);
    const card = (way: Way, index: number): HTMLElement => {
      const workings = isPractising ? [] : game.workings(preview.move, index);
      const onclick = (): void => table.hand.pick(index);
      return make(
        "button",
        { className: "way", onclick },
        spoken(way),
        ...workings.map((it) => workingOf(way, it)),
      );
    };
    fill(title, [words(`Ways to ${en}`, `走到 ${zh} 的办法`)]);
    fill(list, preview.ways.map(card));
  });
  table.watch(() => {
    const { preview } = table.hand;
    draw(preview, table.preferences.isPractising);
    [...list.children].forEach((card, index) => (card.ariaPressed = String(index === preview?.chosen)));
  });
  return element;
}

/** The way's kind and tactics, and its words. */
export function spoken(way: Way): HTMLElement {
  const tags = way.terms.map((term) => make("span", { className: "tag" }, term));
  return make("span", { className: "spoken" }, ...tags, way.text);
}

function workingOf(way: Way, { value, expressions }: Working): HTMLElement {
  const legs = expressions.filter((_, leg) => way.legs[leg]?.length !== 1);
  // A route that goes out and back has the same line twice.
  const distinct = new Set(legs.map((texts) => texts.map(withMinusSigns).join(" = ")));
  const lines = [...distinct].map((line) => make("span", {}, line));
  return make("span", { className: "working" }, make("b", {}, `${value} =`), ...lines);
}
