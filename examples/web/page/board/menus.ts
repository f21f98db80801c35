// Choosing the game, the opponent and the lesson.

import { type GameKind, games, lessons, proofread, term } from "qilu";
import { button, fill, group, make, menu, onChange, option, row } from "../shell/dom.js";
import { after, capitalised, words } from "../shell/words.js";
import { showEarlierGames } from "./earlier.js";
import { STRENGTHS, type Seats } from "./preferences.js";
import { Sheet } from "./sheet.js";
import { listedName, startBox } from "./starts.js";
import type { Table } from "./table.js";

const STUDY = "study";
const RULES = words("Rules", "规则");

/** The items in groups, in the order that they first appear. */
function grouped<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const keys = [...new Set(items.map(keyOf))];
  return keys.map((key) => items.filter((item) => keyOf(item) === key) as [T, ...T[]]);
}

export function menus(table: Table): HTMLElement {
  const start = button("new", words("New game", "新局"), () => table.startGame());
  const earlier = button("earlier", words("Earlier games", "以前的棋局"), () => showEarlierGames(table));
  const others = [startBox(table), ...opponentMenus(table), rulesMenu(table), ...shuqiMenus(table)];
  return make("div", { id: "menus", className: "card" }, row(gameMenu(table), start, earlier, ...others));
}

function gameMenu(table: Table): HTMLElement {
  const listed = games.filter(({ name }) => listedName(name) === name);
  const families = grouped(listed, ({ family }) => family).reverse();
  const groups = families.map((kinds) =>
    group(
      kinds[0].title,
      kinds.map(({ name, title }) => option(name, title)),
    ),
  );
  const element = menu("game", words("Game", "棋种"), (name) => table.startGame(name), ...groups);
  table.watch(() => (element.value = listedName(table.chosenGame)));
  return element;
}

function opponentMenus(table: Table): HTMLElement[] {
  const seat = (side: string): void =>
    void table.attempt(() => table.seat({ opponent: side === "" ? null : Number(side) }));
  const opponent = menu("opponent", words("Opponent", "对手"), seat);
  const strength = menu(
    "strength",
    words("Strength", "棋力"),
    (chosen) => table.seat({ strength: chosen as Seats["strength"] }),
    ...Object.entries(STRENGTHS).map(([name, { title }]) => option(name, title)),
  );
  const list = onChange(({ name, sides }: GameKind, isStudied: boolean) => {
    const computer = (index: 0 | 1): HTMLElement => {
      const { en, zh } = capitalised(term(name, sides[index]));
      return option(String(index), words(`Computer: ${en}`, `电脑执${zh}`));
    };
    const study = isStudied && option(STUDY, words("Studying", "只看不下"));
    fill(opponent, [study, option("", words("Two players", "双人对弈")), computer(1), computer(0)]);
  });
  table.watch(() => {
    const { play } = table.sheet;
    list(table.game.kind, !play);
    [opponent.value, strength.value] = [play ? String(play.opponent ?? "") : STUDY, play?.strength ?? ""];
    [opponent.hidden, strength.hidden] = [table.game.isPlayedAlone, table.computerSide === null];
  });
  return [opponent, strength];
}

/** Judges a record that was opened by other rules. The game menu would start a new game. */
function rulesMenu(table: Table): HTMLElement {
  function judge(name: string): void {
    table.attempt(() => table.open(Sheet.opened(proofread(table.sheet.tree, name)), table.shelved));
  }
  const element = menu("rules", words("Rules of this record", "这份棋谱的规则"), judge);
  const list = onChange((family: string) => {
    const offer = ({ name, title }: GameKind): HTMLElement => option(name, after(RULES, title));
    fill(element, games.filter((kind) => kind.family === family).map(offer));
  });
  table.watch(() => {
    const [{ family, name }, { play, lesson }] = [table.game.kind, table.sheet];
    list(family);
    [element.value, element.hidden] = [name, play !== null || lesson !== null];
  });
  return element;
}

function shuqiMenus(table: Table): HTMLElement[] {
  function choose(name: string): void {
    if (name === "") table.startGame();
    else if (name === "solitaire") table.startGame(table.chosenGame, "solo");
    else table.startLesson(name);
  }
  const groups = grouped(lessons, ({ phase }) => phase.key).map((all) =>
    group(
      capitalised(all[0].phase),
      all.map(({ name, title }) => option(name, capitalised(title))),
    ),
  );
  const own = [
    option("", words("Lessons…", "课程…")),
    option("solitaire", words("Solitaire: try it yourself", "单人归位：自己试试")),
  ];
  const lesson = menu("lessons", words("Lessons and solitaire", "课程与单人归位"), choose, ...own, ...groups);

  const box = make("input", { id: "practice", type: "checkbox", autocomplete: "off" });
  box.onchange = () => table.configure({ isPractising: box.checked });
  const practice = make("label", {}, box, " ", words("Practice", "练习模式"));
  const back = button("my-game", words("Back to my game", "回到我的棋局"), () => {
    if (table.lastGame) table.reopen(table.lastGame);
  });
  table.watch(() => {
    const { game, sheet, preferences } = table;
    back.hidden = !sheet.lesson || !table.lastGame;
    lesson.hidden = practice.hidden = game.kind.family !== "shuqi";
    [lesson.value, box.checked] = [
      sheet.lesson ?? (game.isPlayedAlone ? "solitaire" : ""),
      preferences.isPractising,
    ];
  });
  return [lesson, practice, back];
}
