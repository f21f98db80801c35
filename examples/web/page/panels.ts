// The menus, the status and the record.

import { byId, make } from "./dom.js";
import type { Catalogue, Message, View } from "./protocol.js";
import { capitalised, language, term, word } from "./words.js";

export function showMenus({ games, lessons }: Catalogue, view: View): void {
  const group = (label: string, options: HTMLOptionElement[]): HTMLElement =>
    make("optgroup", { label }, ...options);

  const gamesOf = (family: string): HTMLOptionElement[] =>
    games.filter((game) => game.family === family).map(({ name, title }) => new Option(title[language], name));
  const families = [...new Set(games.map((game) => game.family))].reverse();
  fill("game", view.game, families.map(gamesOf).map((options) => group(options[0]?.text ?? "", options)));

  const computers = [1, 0].map(
    (side) => new Option(word("computer-plays", term(view.sides[side] ?? "")), String(side)),
  );
  const opponent = byId<HTMLSelectElement>("opponent");
  fill("opponent", opponent.value, [new Option(word("person"), ""), ...computers]);
  opponent.disabled = view.isSolitaire;
  byId("strength").hidden = opponent.value === "" || view.isSolitaire;

  const lessonsOf = (phase: string): HTMLOptionElement[] =>
    lessons
      .filter((lesson) => lesson.phase === phase)
      .map(({ name, chinese }) => new Option(language === "zh" ? chinese : `${word(name)} ${chinese}`, name));
  const phases = [...new Set(lessons.map((lesson) => lesson.phase))];
  fill("lessons", "", [
    new Option(word("lessons"), ""),
    new Option(word("free-solitaire"), "solitaire"),
    ...phases.map((phase) => group(word(phase), lessonsOf(phase))),
  ]);
}

export function showStatus(view: View, isThinking: boolean): void {
  const side = (name: string, index: number): HTMLElement => {
    const card = make("div", { className: `side ${name}` }, make("i"), term(name));
    card.classList.toggle("on-turn", !view.outcome && name === view.turn);
    if (view.scores) card.append(make("b", {}, String(view.scores[index])));
    return card;
  };
  byId("sides").replaceChildren(...view.sides.slice(0, view.isSolitaire ? 1 : 2).map(side));
  byId("status").textContent = statusOf(view, isThinking);
  byId("status").classList.toggle("ended", view.outcome !== null);
  byId("claim").hidden = view.claims.length === 0 || isThinking;
  byId("pass").hidden = !view.mayPass;
}

export function showRecord({ record, ply }: View, goTo: (ply: number) => void): void {
  const list = byId("record");
  const hadFocus = list.contains(document.activeElement);
  const moves = record.map((text, index) =>
    make("button", { tabIndex: -1, onclick: () => goTo(index + 1) }, text),
  );
  list.replaceChildren(...moves.map((move) => make("li", {}, move)));
  const current = moves[ply - 1];
  if (current) current.ariaCurrent = "step";
  if (hadFocus) current?.focus({ preventScroll: true });
  list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
  // A disabled button would lose the keyboard's focus.
  for (const id of ["first", "back", "undo"]) byId(id).ariaDisabled = String(ply === 0);
  for (const id of ["next", "last"]) byId(id).ariaDisabled = String(ply === record.length);
}

export function showMessage(id: string, message: Message | null, isGood = false): void {
  const text = message?.[language] ?? "";
  byId(id).textContent = capitalised(text);
  byId(id).classList.toggle("good", isGood);
}

function statusOf({ outcome, turn, isSolitaire, ply }: View, isThinking: boolean): string {
  if (!outcome) return word(isThinking ? "thinking" : "to-move", term(turn));
  if (isSolitaire) return word("finished", String(ply));
  const result = outcome.winner ? word("wins", term(outcome.winner)) : word("draw");
  return `${result} · ${term(outcome.reason)}`;
}

function fill(id: string, value: string, options: HTMLElement[]): void {
  const select = byId<HTMLSelectElement>(id);
  // An open menu would close if it were built again.
  const content = options.map((option) => option.textContent).join();
  if (select.dataset["content"] !== content) select.replaceChildren(...options);
  select.dataset["content"] = content;
  select.value = value;
}
