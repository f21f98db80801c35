// A game of Shuqi under the referee's clocks.

import { club } from "qilu";
import { Sheet } from "../board/sheet.js";
import { shelve } from "../board/shelf.js";
import type { Table } from "../board/table.js";
import { ask } from "../shell/dialog.js";
import { button, fill, keepingFocus, mainButton, make, row } from "../shell/dom.js";
import { type View, goToView } from "../shell/views.js";
import { Refusal, type Words, capitalised, say, words } from "../shell/words.js";
import { matchBoard } from "./match-board.js";
import type { Fixture, MatchDesk } from "./match-desk.js";
import { SIDES, setupForm } from "./match-setup.js";
import { Alert, card, sideName, view } from "./parts.js";
import { changeTournament } from "./tournament-store.js";

const TICK_MILLIS = 200;
const SHOWN_RULINGS = 40;

const PAIRED_ANEW = words("the tournament no longer has this game", "比赛的对阵里已经没有这一局");

export function matchView(desk: MatchDesk, table: Table): View {
  const { board, entry, show: showBoard } = matchBoard(desk);
  const [moveClock, roundClock] = [
    make("output", { id: "move-clock", role: "timer" }),
    make("output", { id: "round-clock", role: "timer" }),
  ];
  const [setup, seats, controls] = [make("div"), make("div", { className: "row" }), row()];
  const [outcome, alert] = [
    make("p", { id: "match-verdict", className: "message good", role: "status" }),
    new Alert("match-message"),
  ];
  const rulings = make("ol", { id: "rulings", reversed: true });
  const clock = (label: Words, time: HTMLElement): HTMLElement =>
    make("p", { className: "clock" }, label, time);
  const clocks = row(
    clock(words("This move", "本步"), moveClock),
    clock(words("The game", "本局"), roundClock),
  );
  const panel = card(clocks, outcome, seats, entry, controls, alert.element, rulings);
  const hall = make("div", { className: "hall" }, board, panel);

  function start(fixture: Fixture): void {
    // The game before goes to the board's earlier games.
    const tree = desk.bout?.tree();
    if (tree?.root.next) shelve(new Sheet(tree));
    tree?.free();
    desk.start(fixture);
  }

  function showClocks(): void {
    const { moveMillis = null, roundMillis = null } = desk.bout?.state() ?? {};
    [moveClock.value, roundClock.value] = [asTime(moveMillis), asTime(roundMillis)];
    moveClock.classList.toggle("overdue", moveMillis === 0);
    clocks.hidden = roundMillis === null;
  }

  function seat(side: string, score: number, penalty: number, isOn: boolean, isToMove: boolean): HTMLElement {
    const isAway = desk.isAway(side);
    async function penalise(): Promise<void> {
      const offence = await ask(
        words("Half a penalty point for", "扣 0.5 分的原因"),
        club.terms.offences,
        capitalised,
      );
      if (offence) desk.tell({ kind: "offence", side, text: offence.code });
    }
    const away = isAway ? words("Is back", "已回来") : words("Is away", "迟到或离场");
    return make(
      "div",
      { id: `seat-${side}`, className: `seat ${side}`, ariaCurrent: isOn && isToMove ? "true" : null },
      make("strong", {}, sideName("shuqi", side), " ", desk.fixture.names?.[Number(side === "green")] ?? ""),
      make("p", {}, words(`Score ${score} · penalty ${penalty}`, `得分 ${score} · 扣分 ${penalty}`)),
      row(
        button(`penalise-${side}`, words("Penalty…", "扣分…"), penalise),
        isOn && button(`away-${side}`, away, () => desk.tell({ kind: isAway ? "present" : "absent", side })),
        isOn &&
          button(`forfeit-${side}`, words("Forfeits", "弃权"), () => desk.tell({ kind: "walk-out", side })),
      ),
    );
  }

  function report({ result, penalties }: club.BoutState): void {
    const { pairing, names = [] } = desk.fixture;
    const enter = (tournament: club.Tournament): void => {
      const [red = "", round] = [names[0], pairing?.round ?? 0];
      const isIt = ({ players }: club.Pairing): boolean =>
        players.every((name, side) => name === names[side]);
      if (!tournament.state().rounds[round - 1]?.pairings.some(isIt)) throw new Refusal(PAIRED_ANEW);
      tournament.setResult(round, red, result);
      names.forEach((name, side) =>
        tournament.setPenalty(round, name, Math.min(club.limits.penalty, penalties[side] ?? 0)),
      );
    };
    if (pairing && alert.attempt(() => changeTournament(pairing.key, enter))) goToView("tournament");
  }

  function draw(): void {
    const { bout, proposal } = desk;
    const cancel = bout && (() => desk.propose(null));
    hall.hidden = !bout || proposal !== null;
    fill(setup, [hall.hidden && setupForm(proposal ?? {}, start, cancel)]).hidden = !hall.hidden;
    if (!bout) return;
    const [state, game] = [bout.state(), bout.game()];
    const isOn = state.outcome === null;
    fill(
      seats,
      SIDES.map((side, at) =>
        seat(side, game.scores?.[at] ?? 0, state.penalties[at] ?? 0, isOn, game.turn === side),
      ),
    );
    game.free();
    fill(outcome, [state.outcome && capitalised(state.outcome)]);
    const toTournament = mainButton("match-report", words("Enter it in the tournament", "记入比赛"), () =>
      report(state),
    );
    fill(controls, [
      !isOn && Boolean(desk.fixture.pairing) && toTournament,
      isOn &&
        button("match-pause", desk.isPaused ? words("Go on", "继续") : words("Pause", "暂停"), () =>
          desk.togglePause(),
        ),
      isOn && button("match-time", words("Call time", "时间到"), () => desk.tell({ kind: "time-call" })),
      desk.canUndo && button("match-undo", words("Undo the last entry", "撤销上一条"), () => desk.undo()),
      button("match-record", words("Open on the board", "在棋盘上打开"), () =>
        alert.attempt(() => toBoard(bout)),
      ),
      button("match-new", words("New game", "新的对局"), () =>
        desk.propose({ ...desk.fixture, names: [], pairing: undefined }),
      ),
    ]);
    const latest = desk.said.slice(-SHOWN_RULINGS).reverse();
    fill(
      rulings,
      latest.map((it) => say(make("li"), capitalised(it))),
    );
    showBoard();
    showClocks();
  }

  function toBoard(bout: club.Bout): void {
    table.open(new Sheet(bout.tree()));
    goToView("board");
  }

  const show = (): void => keepingFocus(draw);
  desk.onChange = show;
  show();
  setInterval(() => {
    if (hall.hidden || clocks.hidden) return;
    if (desk.tick()) show();
    showClocks();
  }, TICK_MILLIS);
  return view("match", words("Match", "计时对局"), setup, hall);
}

function asTime(millis: number | null): string {
  const seconds = Math.ceil((millis ?? 0) / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
