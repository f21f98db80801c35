// The moves, numbered as on a score sheet, with their comments, variations and faults.

import type { TreeNode } from "qilu";
import { type Child, fill, make, onChange } from "../shell/dom.js";
import { capitalised, say, words } from "../shell/words.js";
import { faultsAt } from "./faults.js";
import type { Sheet } from "./sheet.js";
import type { Table } from "./table.js";

const GLYPHS: Record<number, string> = {
  1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: "□", 10: " =", 13: " ∞",
  14: " ⩲", 15: " ⩱", 16: " ±", 17: " ∓", 18: " +−", 19: " −+",
};

/** The record keeps all of a line that cannot be played, and the page shows this much of it. */
const MOST_UNPLAYED = 300;

export function record(table: Table): HTMLElement {
  const list = say(make("div", { id: "record", role: "group" }), words("Record", "棋谱"), "aria-label");
  let writer: Writer | undefined;

  function scroll(): void {
    list.scrollTop = (writer?.buttons.get(table.sheet.shown)?.offsetTop ?? 0) - list.clientHeight / 3;
  }

  const write = onChange((sheet: Sheet, _record: string) => {
    writer = new Writer(sheet, (node) => table.goTo(node));
    fill(list, writer.all());
  });
  const mark = onChange((shown: TreeNode, _record: string) => {
    const hadFocus = list.contains(document.activeElement);
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = writer?.buttons.get(shown);
    current?.setAttribute("aria-current", "step");
    if (hadFocus) current?.focus({ preventScroll: true });
    scroll();
  });
  new ResizeObserver(scroll).observe(list);
  table.watch(() => {
    write(table.sheet, table.sheet.record);
    mark(table.sheet.shown, table.sheet.record);
  });
  return list;
}

class Writer {
  readonly buttons = new Map<TreeNode, HTMLElement>();
  /** A spoken move needs a row to itself. */
  readonly #hasLongMoves: boolean;

  constructor(
    private readonly sheet: Sheet,
    private readonly goTo: (node: TreeNode) => void,
  ) {
    this.#hasLongMoves = sheet.tree.kind.recordNotation === "spoken";
  }

  all(): Child[] {
    const [{ root }, { result }] = [this.sheet.tree, this.sheet.header];
    const ending = result !== "*" && make("p", { className: "result" }, result);
    return [...this.#remarks(root), ...this.#line(root.next), ...this.#unplayed(root), ending];
  }

  /** A move and the main way on from it, each move with the alternatives to it. */
  #line(first: TreeNode | null): Child[] {
    const parts: Child[] = [];
    let isBroken = true;
    for (let node = first; node; node = node.next) {
      const preface = node.notes().preface.map((text) => make("p", { className: "comment" }, text));
      const [main, ...others] = node.parent?.children ?? [];
      const variations =
        node === main ? others.map((it) => make("div", { className: "variation" }, ...this.#line(it))) : [];
      const asides = [...this.#remarks(node), ...variations, ...this.#unplayed(node)];
      const isNumbered = !node.isSecond || isBroken || preface.length > 0;
      parts.push(...preface, isNumbered && numberOf(node), this.#move(node), ...asides);
      isBroken = asides.length > 0 || node.isSetUp;
    }
    return parts;
  }

  #move(node: TreeNode): HTMLElement {
    const glyphs = node.notes().glyphs.map((glyph) => GLYPHS[glyph] ?? ` $${glyph}`);
    const column = this.#hasLongMoves || node.isSetUp ? "long" : node.isSecond ? "second" : "first";
    const isFaulty = this.sheet.findings.some((it) => it.node === node && it.unplayed === null);
    const className = `move ${column} ${isFaulty && !node.notes().asWritten ? "faulty" : ""}`;
    const move = make(
      "button",
      { className, tabIndex: -1, onclick: () => this.goTo(node) },
      node.text + glyphs.join(""),
    );
    this.buttons.set(node, move);
    return move;
  }

  #remarks(node: TreeNode): Child[] {
    const { comment } = node.notes();
    const said = [comment, node.ending && capitalised(node.ending.message)].filter(Boolean);
    return [...said.map((text) => make("p", { className: "comment" }, text)), ...faultsAt(this.sheet, node)];
  }

  #unplayed(node: TreeNode): Child[] {
    // Only where each move has a number of its own can the count go on without the rules.
    const isCounted = node.number === node.ply && node.ply > 1;
    return node
      .notes()
      .unplayed.slice(0, MOST_UNPLAYED)
      .flatMap((text, index) => {
        const faults = faultsAt(this.sheet, node, index);
        const number = isCounted && make("span", { className: "number" }, `${node.ply + index + 1}.`);
        return [
          number,
          make("span", { className: `unplayed long ${faults.length > 0 ? "faulty" : ""}` }, text),
          ...faults,
        ];
      });
  }
}

function numberOf({ number, isSecond }: TreeNode): Child {
  return number !== null && make("span", { className: "number" }, `${number}${isSecond ? "…" : "."}`);
}
