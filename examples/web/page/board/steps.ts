// Stepping through the game, by buttons, by keys or by a presenter's clicker.

import type { TreeNode } from "qilu";
import { button, make } from "../shell/dom.js";
import { type Words, say, words } from "../shell/words.js";
import type { Table } from "./table.js";

interface Step {
  id: string;
  symbol: string;
  label: Words;
  keys: string[];
  from(node: TreeNode): TreeNode | null;
}

function endOfLine(node: TreeNode): TreeNode {
  let end = node;
  while (end.next) end = end.next;
  return end;
}

// U+FE0E keeps a phone from drawing the triangles as emoji.
const STEPS: Step[] = [
  {
    id: "first",
    symbol: "|◀\ufe0e",
    label: words("To the start", "回到开局"),
    keys: ["Home"],
    from: (it) => it.tree.root,
  },
  {
    id: "back",
    symbol: "◀\ufe0e",
    label: words("One move back", "上一步"),
    keys: ["ArrowLeft", "PageUp"],
    from: (it) => it.parent,
  },
  {
    id: "next",
    symbol: "▶\ufe0e",
    label: words("One move on", "下一步"),
    keys: ["ArrowRight", "PageDown"],
    from: (it) => it.next,
  },
  { id: "last", symbol: "▶\ufe0e|", label: words("To the end", "跳到最后"), keys: ["End"], from: endOfLine },
];

export function steps(table: Table): HTMLElement {
  const take = (step: Step): void => table.goTo(step.from(table.sheet.shown));
  const buttons = STEPS.map((step) => {
    const element = button(step.id, step.symbol, () => take(step));
    // A disabled button would lose the keyboard's focus.
    const isBack = ["first", "back"].includes(step.id);
    table.watch(() => (element.ariaDisabled = String(!table.sheet.shown[isBack ? "parent" : "next"])));
    return say(say(element, step.label, "aria-label"), step.label, "title");
  });
  const element = make("div", { id: "steps", className: "row" }, ...buttons);

  addEventListener("keydown", (event) => {
    const step = STEPS.find(({ keys }) => keys.includes(event.key));
    // A menu keeps the focus after a lesson is chosen, so it yields these keys, and keeps up and down.
    const isTyping =
      event.target instanceof Element && event.target.closest("form :is(input, select), textarea, dialog");
    const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (!step || isTyping || isTaken || !element.offsetParent) return;
    event.preventDefault();
    take(step);
  });
  return element;
}
