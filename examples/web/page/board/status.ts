// Whose game it is, whose turn, and how it ended.

import { type Game, term } from "qilu";
import { button, fill, make, row } from "../shell/dom.js";
import { type Words, capitalised, say, words } from "../shell/words.js";
import type { Table } from "./table.js";
import { occasionOf, outcomeOf, resultOf, seatOf, sidesOf, titleOf } from "./titles.js";

export const ANALYSIS = words("Analysis", "分析");
const TAKEN_BACK = words("Taken back", "已悔棋");
const NULL_MOVE = "--";

/** The line above the board. */
export function heading(table: Table): HTMLElement {
  const [title, status] = [make("h2", { id: "title" }), make("p", { id: "status", role: "status" })];
  const analysis = make("p", { id: "analysis" });
  table.watch(() => {
    const { game, sheet } = table;
    say(title, titleOf(sheet));
    const isTakenBack = sheet.isTakenBack(sheet.shown);
    say(analysis, isTakenBack ? TAKEN_BACK : ANALYSIS).hidden = sheet.played.has(sheet.shown) && !isTakenBack;
    const result = sheet.shown === sheet.lastPlayed ? resultOf(sheet) : outcomeOf(game);
    say(status, capitalised(result ?? turnOf(table)));
    status.className = result ? "ended" : game.pointInCheck ? "check" : "";
  });
  return make("div", { id: "heading" }, title, analysis, status);
}

export function players(table: Table): HTMLElement {
  const [sides, occasion] = [make("div", { id: "sides" }), make("p", { id: "occasion" })];
  table.watch(() => {
    const { game, sheet } = table;
    const card = (side: string): HTMLElement => {
      const className = `side ${side} ${!game.isOver && side === game.turn ? "on-turn" : ""}`;
      const index = game.kind.sides.indexOf(side);
      const score = game.scores && make("b", {}, String(game.scores[index]));
      const checks = game.remainingChecks?.[index];
      const name = make("span", {}, seatOf(sheet, side) ?? capitalised(term(game.kind.name, side)));
      return make("div", { className }, make("i"), name, score, checks ? checksToGo(checks) : null);
    };
    fill(
      sides,
      sidesOf(game.kind)
        .slice(0, game.isPlayedAlone ? 1 : 2)
        .map(card),
    );
    occasion.textContent = occasionOf(sheet.header);
  });
  return make("div", { id: "players", className: "card" }, sides, occasion, calls(table));
}

function checksToGo(count: number): HTMLElement {
  const text = words(`${count} ${count === 1 ? "check" : "checks"} to go`, `还需将军 ${count} 次`);
  return make("small", {}, text);
}

/** What the page says of the last action. */
export function notice(table: Table): HTMLElement {
  const element = make("p", { id: "message", role: "alert" });
  table.watch(() => {
    const { text, isGood, offer } = table.notice ?? {};
    element.className = isGood ? "message good" : "message";
    fill(element, text ? [capitalised(text), offer ? button("offer", ...offer) : null] : []);
  });
  return element;
}

function calls(table: Table): HTMLElement {
  const call = (move: string) => () => table.attempt(() => table.hand.enter(move));
  const claimDraw = (): void => {
    const game = table.game.clone();
    game.claimDraw();
    table.end(game.outcome);
  };
  const stop = button("stop", words("Call stop", "叫停"), call("stop"));
  const pass = button("pass", words("Pass", "停着"), () =>
    hasNoPieces(table.game) ? table.attempt(() => table.play(NULL_MOVE)) : call("pass")(),
  );
  const claim = button("claim", words("Claim a draw", "要求判和"), claimDraw);
  const resume = button("resume", words("Play on", "继续下"), () => table.playOn());
  const undo = button("undo", words("Undo", "悔棋"), () => table.undo());
  const flip = button("flip", words("Flip", "翻转"), () =>
    table.configure({ isFlipped: !table.preferences.isFlipped }),
  );
  table.watch(() => {
    const { game, sheet, isThinking } = table;
    stop.hidden = game.kind.family !== "shuqi";
    stop.disabled = game.isOver || isThinking;
    pass.hidden = !(game.isLegal("pass") || hasNoPieces(game)) || isThinking;
    const isAnalysis = !sheet.played.has(sheet.shown);
    claim.hidden = game.claims.length === 0 || isThinking || !(sheet.goesOn || isAnalysis);
    const { ending, parent } = sheet.shown;
    const isAside = isAnalysis || sheet.isTakenBack(sheet.shown);
    resume.hidden = !(sheet.play ? ending || isAside : ending && parent);
    // A disabled button would lose the keyboard's focus.
    undo.ariaDisabled = String(!table.undone);
  });
  return row(undo, flip, stop, pass, claim, resume);
}

/** On a teaching board with one side's pieces alone, the other side passes, and the lesson goes on. */
function hasNoPieces(game: Game): boolean {
  return game.outcome?.reason === "stalemate" && game.pieces().every(({ side }) => side !== game.turn);
}

function turnOf({ game, isThinking }: Table): Words {
  const { en, zh } = term(game.kind.name, game.turn);
  if (isThinking) return words(`${en} ${en.endsWith("s") ? "are" : "is"} thinking…`, `${zh}正在思考…`);
  return game.pointInCheck
    ? words(`check! ${capitalised({ en, zh }).en} to move`, `将军！轮到${zh}`)
    : words(`${en} to move`, `轮到${zh}`);
}
