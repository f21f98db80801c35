// The chess variants that castle can also start as Chess960 does. A box chooses that, so that the
// menu of games lists each of them once.

import { games } from "qilu";
import { make } from "../shell/dom.js";
import { words } from "../shell/words.js";
import type { Table } from "./table.js";

const SHUFFLED = "960";

/** The name under which the menu lists a game. Chess960 itself has a line of its own. */
export function listedName(name: string): string {
  return name !== "chess960" && name.endsWith(SHUFFLED) ? name.slice(0, -SHUFFLED.length) : name;
}

export function startBox(table: Table): HTMLElement {
  const box = make("input", { id: "shuffled", type: "checkbox", autocomplete: "off" });
  box.onchange = () => table.startGame(listedName(table.chosenGame) + (box.checked ? SHUFFLED : ""));
  const label = make("label", {}, box, " ", words("Chess960 start", "960 随机开局"));
  table.watch(() => {
    const listed = listedName(table.chosenGame);
    box.checked = listed !== table.chosenGame;
    label.hidden = !games.some(({ name }) => name !== listed && listedName(name) === listed);
  });
  return label;
}
