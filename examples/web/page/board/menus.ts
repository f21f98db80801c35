// Choosing the game, the opponent and the lesson.

import { type GameKind, games, lessons, term } from "qilu";
import { button, fill, group, make, menu, onChange, option, row } from "../shell/dom.js";
import { capitalised, words } from "../shell/words.js";
import { showEarlierGames } from "./earlier.js";
import type { Preferences } from "./preferences.js";
import type { Table } from "./table.js";

/** The items in groups, in the order that they first appear. */
function grouped<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const keys = [...new Set(items.map(keyOf))];
  return keys.map((key) => items.filter((item) => keyOf(item) === key) as [T, ...T[]]);
}

export function menus(table: Table): HTMLElement {
  const start = button("new", words("New game", "新局"), () => table.startGame());
  const earlier = button("earlier", words("Earlier games", "以前的棋局"), () => showEarlierGames(table));
  const rows = [row(gameMenu(table), start, earlier), row(...opponentMenus(table), ...shuqiMenus(table))];
  return make("div", { id: "menus", className: "card" }, ...rows);
}

function gameMenu(table: Table): HTMLElement {
  const families = grouped(games, ({ family }) => family).reverse();
  const groups = families.map((kinds) =>
    group(
      kinds[0].title,
      kinds.map(({ name, title }) => option(name, title)),
    ),
  );
  const element = menu("game", words("Game", "棋种"), (name) => table.startGame(name), ...groups);
  table.watch(() => (element.value = table.chosenGame));
  return element;
}

function opponentMenus(table: Table): HTMLElement[] {
  const seat = (side: string): void => table.configure({ opponent: side === "" ? null : Number(side) });
  const opponent = menu("opponent", words("Opponent", "对手"), seat);
  const strength = menu(
    "strength",
    words("Strength", "棋力"),
    (chosen) => table.configure({ strength: chosen as Preferences["strength"] }),
    option("easy", words("Easy", "入门")),
    option("medium", words("Medium", "中等")),
    option("strong", words("Strong", "高手")),
  );
  const list = onChange(({ name, sides }: GameKind) => {
    const computer = (index: 0 | 1): HTMLElement => {
      const { en, zh } = capitalised(term(name, sides[index]));
      return option(String(index), words(`Computer: ${en}`, `电脑执${zh}`));
    };
    fill(opponent, [option("", words("Two players", "双人对弈")), computer(1), computer(0)]);
  });
  table.watch(() => {
    list(table.game.kind);
    [opponent.value, strength.value] = [String(table.preferences.opponent ?? ""), table.preferences.strength];
    [opponent.hidden, strength.hidden] = [table.game.isPlayedAlone, table.computerSide === null];
  });
  return [opponent, strength];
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
  table.watch(() => {
    const { game, sheet, preferences } = table;
    lesson.hidden = practice.hidden = game.kind.family !== "shuqi";
    [lesson.value, box.checked] = [
      sheet.lesson ?? (game.isPlayedAlone ? "solitaire" : ""),
      preferences.isPractising,
    ];
  });
  return [lesson, practice];
}
