// The game on the board, and all that can be done to it. Each change is saved, and then shown.

import { type Ending, Game, Tree, type TreeNode, games } from "qilu";
import { write } from "../shell/storage.js";
import { type Words, causeOf, words } from "../shell/words.js";
import { Hand } from "./hand.js";
import { withLocalNames } from "./names.js";
import { type Preferences, storedPreferences } from "./preferences.js";
import { Sheet } from "./sheet.js";
import { type Shelved, dropIfFresh, shelve, shelved } from "./shelf.js";

/** What the page says of the last action, with something to do about it. */
export interface Notice {
  text: Words;
  isGood?: boolean;
  offer?: [label: Words, take: () => void];
}

const KEPT = words("The last game is kept.", "上一局已保存。");
const GO_BACK = words("Go back to it", "回到上一局");

export function randomBelow(count: number): number {
  return Math.floor(Math.random() * count);
}

export class Table {
  preferences = storedPreferences();
  sheet = new Sheet(new Tree(new Game(this.preferences.level)));
  /** The game as far as it is shown. It is replaced at each step, and is only to be read. */
  game = this.sheet.shown.game();
  /** The move that the person is making. */
  hand = new Hand(this);
  notice: Notice | null = null;
  /** Where the sheet is kept. */
  shelved: Shelved | null = null;
  /** The moves that were first played at this table, the latest last. */
  #own: TreeNode[] = [];
  /** The move that Undo has just taken back from the end of a game in play. */
  #takenBack: TreeNode | undefined;
  readonly #listeners: (() => void)[] = [];

  /** Calls `show` now, and after each change. */
  watch(show: () => void): void {
    this.#listeners.push(show);
    show();
  }

  /** Says something, or nothing, and shows the table anew. */
  tell(notice: Notice | null = null): void {
    this.notice = notice;
    for (const show of this.#listeners) show();
  }

  /** Does something that may be refused, and tells the cause if it is. */
  attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      this.tell({ text: withLocalNames(causeOf(error), this.game) });
      return false;
    }
  }

  /** The rules of the next new game. */
  get chosenGame(): string {
    return this.sheet.lesson ? this.preferences.level : this.game.kind.name;
  }

  get computerSide(): string | null {
    const { opponent } = this.preferences;
    return opponent === null || this.game.isPlayedAlone ? null : (this.game.kind.sides[opponent] ?? null);
  }

  get isThinking(): boolean {
    const { game, sheet } = this;
    return game.turn === this.computerSide && !game.isOver && (sheet.isReplyDue || sheet.isAtOpenEnd);
  }

  configure(change: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...change };
    write("settings", this.preferences);
    if (this.isThinking) this.hand = new Hand(this);
    this.tell();
  }

  startGame(name = this.chosenGame, position?: string): void {
    const count = games.find((kind) => kind.name === name)?.startCount ?? 1;
    const game = new Game(name, position ? { position } : { number: randomBelow(count) });
    this.open(Object.assign(new Sheet(new Tree(game)), { isFresh: true }));
  }

  startLesson(lesson: string): void {
    const tree = Tree.ofLesson(lesson);
    this.open(Object.assign(new Sheet(tree), { lesson, shown: tree.root, isFresh: true }));
  }

  /** Puts another game on the board. The one before stays on the shelf. */
  open(sheet: Sheet, place: Shelved | null = null): void {
    const [before, old] = [this.shelved, this.sheet];
    if (before && before.key !== place?.key) dropIfFresh(before);
    const others = shelved().filter((it) => !it.sheet.isFresh);
    // A game that is there already is not kept twice.
    const same = others.find((it) => it.sheet.record === sheet.record && it.sheet.lesson === sheet.lesson);
    sheet.isFresh &&= !same;
    [this.sheet, this.shelved, this.#own] = [sheet, place ?? same ?? null, []];
    if (sheet.tree.kind.family === "shuqi" && !sheet.lesson) {
      write("settings", (this.preferences = { ...this.preferences, level: sheet.tree.kind.name }));
    }
    const last = before && others.find(({ key }) => key !== this.shelved?.key);
    this.#arrive(last && { text: KEPT, isGood: true, offer: [GO_BACK, () => this.reopen(last)] });
    old.tree.free();
  }

  reopen(place: Shelved): void {
    this.attempt(() => this.open(Sheet.restored(place.sheet), place));
  }

  goTo(node: TreeNode | null): void {
    if (!node || node === this.sheet.shown) return;
    const isReplyDue = node === this.#own.at(-1);
    Object.assign(this.sheet, { shown: node, isFresh: false, isReplyDue });
    this.#arrive();
  }

  /** Steps back to the person's last turn. Nothing is deleted. */
  undo(): void {
    const { shown } = this.sheet;
    const isReply = shown.parent?.parent && shown.parent.game().turn === this.computerSide;
    const undone = (isReply && shown.parent) || shown;
    const isInPlay = this.#own.includes(undone) && (!shown.next || shown.next === this.#takenBack);
    this.goTo(undone.parent);
    if (isInPlay) this.#takenBack = undone;
  }

  /**
   * Plays a move where the game is shown. One that is new there becomes a variation, unless it
   * replaces a move that was just taken back: then that one does.
   */
  play(move: string, notice?: Notice): void {
    this.edit((parent) => {
      const known = parent.children;
      const node = parent.play(move);
      if (!known.includes(node)) {
        this.#own.push(node);
        const place = this.#takenBack ? known.indexOf(this.#takenBack) : known.length;
        for (let index = known.length; index > place; index--) node.promote();
      }
      Object.assign(this.sheet, { shown: node, isReplyDue: true });
    }, notice);
  }

  /** Ends the game where it is shown, or with `null` lets it go on. */
  end(ending: Ending | null): void {
    this.edit((node) => (node.ending = ending));
  }

  /** Changes the tree. `change` is given the node that is shown. */
  edit(change: (shown: TreeNode) => unknown, notice?: Notice): void {
    change(this.sheet.shown);
    this.sheet.refresh();
    this.sheet.isFresh = false;
    this.#arrive(notice);
  }

  #arrive(notice?: Notice | null): void {
    this.game.free();
    this.#takenBack = undefined;
    [this.game, this.hand] = [this.sheet.shown.game(), new Hand(this)];
    this.shelved = shelve(this.sheet, this.shelved);
    this.tell(notice);
  }
}
