// A tournament: its rounds, its standings and its players. Each change is saved, and then shown.

import { club } from "qilu";
import { ask } from "../shell/dialog.js";
import {
  button,
  fill,
  form,
  hinted,
  keepingFocus,
  mainButton,
  make,
  menu,
  option,
  row,
} from "../shell/dom.js";
import { download } from "../shell/files.js";
import { forget, readText, writeText } from "../shell/storage.js";
import { type View, goToView } from "../shell/views.js";
import { type Words, language, words } from "../shell/words.js";
import type { MatchDesk } from "./match-desk.js";
import { Alert, card, exports, tableOf, view } from "./parts.js";
import { entryForm } from "./tournament-entry.js";
import { type RoundActions, roundTable } from "./tournament-round.js";
import { changeTournament, dateOf, tournamentKeys, withTournament } from "./tournament-store.js";

const TOURNAMENT = words("Tournament", "比赛");

export function tournamentView(desk: MatchDesk): View {
  const [top, body, alert] = [row(), make("div", { className: "halves" }), new Alert("cup-message")];
  const entry = entryForm(choose);
  const whole = view("tournament", TOURNAMENT, top, alert.element, entry, body);
  let key = readText("shown-tournament") ?? "";
  /** The rounds that are unfolded. Until the person folds one, it is the round in play. */
  let unfolded = new Set<number>();

  function choose(chosen: string): void {
    writeText("shown-tournament", (key = chosen));
    unfolded = new Set();
    show();
  }

  const actions: RoundActions = {
    change(change) {
      if (alert.attempt(() => changeTournament(key, change))) show();
    },
    play(round, players) {
      const { game } = withTournament(key, (it) => it.state());
      desk.propose({ game, names: players, pairing: { key, round } });
      goToView("match");
    },
  };

  const show = (): void => keepingFocus(draw);

  function draw(): void {
    const keys = tournamentKeys();
    if (!keys.includes(key)) key = "";
    const choices = [
      option("", words("New tournament", "新建比赛")),
      ...keys.map((it) => option(it, nameOf(it))),
    ];
    fill(top, [Object.assign(menu("cups", TOURNAMENT, choose, ...choices), { value: key })]).hidden =
      keys.length === 0;
    entry.hidden = key !== "";
    fill(body, []);
    alert.attempt(
      () =>
        key &&
        fill(
          body,
          withTournament(key, (it) => [rounds(it.state()), standings(it)]),
        ),
    );
  }

  function rounds(state: club.TournamentState): HTMLElement {
    const inPlay = state.openRound ?? state.rounds.length;
    unfolded.add(inPlay);
    const folds = state.rounds.map((_, index) => {
      const round = index + 1;
      const summary = make("summary", { id: `round-${round}` }, words(`Round ${round}`, `第 ${round} 轮`));
      const fold = make("details", { open: unfolded.has(round) }, summary);
      // A large round robin has thousands of games, so a round is built only when it is looked at.
      const build = (): unknown => fold.children.length > 1 || fold.append(roundTable(state, round, actions));
      fold.ontoggle = () => (fold.open ? unfolded.add(round) && build() : unfolded.delete(round));
      if (fold.open) build();
      return fold;
    });
    const canPair = state.system === "swiss" || state.rounds.length === 0;
    const pair = mainButton("cup-pair", words("Pair the next round", "编排下一轮"), () => {
      unfolded = new Set();
      actions.change((it) => it.pair());
    });
    const unpair = button("cup-unpair", words("Take the pairing back", "撤销编排"), () =>
      actions.change((it) => it.unpair()),
    );
    const heading = make("h2", {}, state.title || TOURNAMENT);
    return card(heading, ...folds, row(canPair && pair, folds.length > 0 && unpair));
  }

  function standings(tournament: club.Tournament): HTMLElement {
    const [state, saved] = [tournament.state(), tournament.save()];
    const title = (): string => state.title;
    const saveFile = (): void => download(`${state.title.slice(0, 60) || TOURNAMENT[language]}.json`, saved);
    return card(
      make("h2", {}, words("Standings", "名次")),
      tableOf("standings", tournament.standings()),
      exports("standings", words("Standings", "名次"), title, () =>
        withTournament(key, (it) => it.standings()),
      ),
      exports("games", words("Games", "对阵"), title, () => withTournament(key, (it) => it.games())),
      players(state, actions),
      row(
        button("cup-print", words("Print", "打印"), () => print()),
        button("cup-save", words("Save as a file", "存为文件"), saveFile),
        button("cup-delete", words("Delete…", "删除…"), remove),
      ),
    );
  }

  async function remove(): Promise<void> {
    const question = words("Delete this tournament for good?", "永久删除这场比赛？");
    if (!(await ask(question, [words("Delete", "删除")], (label) => label))) return;
    forget(key);
    choose("");
  }

  addEventListener("storage", (event) => event.key?.includes(key) && !whole.element.hidden && show());
  return { ...whole, onShown: show };
}

function players({ names, withdrawn }: club.TournamentState, { change }: RoundActions): HTMLElement {
  const LEAVE = words("Withdraw a player…", "选手退赛…");
  const playing = names
    .filter((name) => !withdrawn.includes(name))
    .map((name) => option(name, words(name, name)));
  async function withdraw(name: string): Promise<void> {
    leaving.value = "";
    const question = words(
      `${name} forfeits the games that are still to be played.`,
      `${name}还没下的对局都将按弃权处理。`,
    );
    if (await ask(question, [words("Withdraw", "退赛")], (label) => label)) change((it) => it.withdraw(name));
  }
  const leaving = menu("cup-withdraw", LEAVE, (name) => void withdraw(name), option("", LEAVE), ...playing);
  const name = hinted(make("input", { id: "cup-late", required: true }), words("A name", "姓名"));
  const enter = make("button", {}, words("Join or come back", "加入或重新参赛"));
  return form("cup-players", () => change((it) => it.enter(name.value)), row(leaving, name, enter));
}

function nameOf(key: string): Words {
  const date = (locale: string): string =>
    dateOf(key).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  let title = "";
  try {
    title = withTournament(key, (it) => it.state().title);
  } catch {
    // Choosing it shows the cause.
  }
  return words(`${title || TOURNAMENT.en} · ${date("en")}`, `${title || TOURNAMENT.zh} · ${date("zh-CN")}`);
}
