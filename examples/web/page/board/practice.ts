// The form for a pupil's equations.

import { CANCEL } from "../shell/dialog.js";
import { button, fill, form, mainButton, make, menu, onChange, option, row } from "../shell/dom.js";
import { capitalised, words } from "../shell/words.js";
import type { Routes } from "./hand.js";
import { focusBoard } from "./keys.js";
import { routeName, withLocalNames } from "./names.js";
import type { Table } from "./table.js";
import { spoken } from "./ways.js";

export function practice(table: Table): HTMLElement {
  const routes = menu("routes", words("Route", "路线"), (index) => table.hand.pick(Number(index)));
  const equations = make("div", { id: "equations" });
  const mistakes = make("p", { id: "mistakes", className: "message", role: "alert" });
  /** What has been typed for each leg of each route, so that a look at another loses nothing. */
  const drafts = new Map<string, string>();

  function check(): void {
    const found = table.hand.prove([...equations.querySelectorAll("input")].map((input) => input.value));
    fill(
      mistakes,
      found.flatMap((it) => [capitalised(withLocalNames(it, table.game)), make("br")]),
    );
    if (found.length === 0) focusBoard();
  }

  function field(digits: readonly number[], leg: number, key: string): HTMLElement {
    const input = make("input", {
      autocomplete: "off",
      maxLength: 200,
      spellcheck: false,
      value: drafts.get(key) ?? "",
    });
    input.oninput = () => drafts.set(key, input.value);
    // A lone piece is its own value.
    if (digits.length === 1) Object.assign(input, { placeholder: String(digits), disabled: true });
    const over = words(`${leg + 1}. over ${digits.join(" ")}`, `${leg + 1}. 跨 ${digits.join(" ")}`);
    return make("label", {}, over, input);
  }

  const buttons = row(
    mainButton("", words("Check", "检查")),
    button("give-up", CANCEL, () => table.hand.cancel()),
  );
  const element = form(
    "proving",
    check,
    make("h2", {}, words("Your equations", "写出算式")),
    routes,
    equations,
    mistakes,
    buttons,
  );
  element.className = "card";

  const list = onChange((proving: Routes | null) => {
    fill(
      routes,
      proving?.ways.map((way, index) => option(String(index), routeName(way.points, table.game))) ?? [],
    );
    routes.hidden = routes.length < 2;
  });
  const draw = onChange((proving: Routes | null, chosen: number) => {
    const way = proving?.ways[chosen];
    element.hidden = !way;
    if (!way) return;
    routes.selectedIndex = chosen;
    fill(equations, [
      spoken(way),
      ...way.legs.map((digits, leg) => field(digits, leg, `${way.text} ${leg}`)),
    ]);
    fill(mistakes, []);
    if (document.activeElement !== routes) equations.querySelector<HTMLElement>("input:enabled")?.focus();
  });
  const forgetDrafts = onChange<[unknown]>(() => drafts.clear());
  table.watch(() => {
    const { proving } = table.hand;
    forgetDrafts(table.game);
    list(proving);
    draw(proving, proving?.chosen ?? 0);
  });
  return element;
}
