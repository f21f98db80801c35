// A move in the making: its clicks, its route, and in Practice its equations.

import type { Entry, Way } from "qilu";
import { ask } from "../shell/dialog.js";
import { type Words, capitalised, words } from "../shell/words.js";
import { isPocket } from "./points.js";
import type { Table } from "./table.js";

/** The routes of one move, and the one that is taken. */
export interface Routes {
  move: string;
  ways: Way[];
  chosen: number;
}

export class Hand {
  entry: Entry | null = null;
  /** The routes to the destination that is pointed at. */
  preview: (Routes & { point: string }) | null = null;
  /** The move that waits for a pupil's equations. */
  proving: Routes | null = null;
  /** The captures that the clicks may mean, each by a route of its own. */
  choices: readonly string[] | null = null;
  /** The route that was picked to each destination of the lifted piece. */
  readonly #picked = new Map<string, number>();

  constructor(private readonly table: Table) {}

  click(point: string): void {
    const { table } = this;
    if (table.isThinking) return;
    table.attempt(() => {
      const entry = table.game.click(point, this.entry);
      if (entry.moves.length > 0) return void this.#finish(entry.moves, this.#wayTo(point));
      // A click that does nothing leaves the reason why the last one failed.
      if (this.entry || this.proving || entry.clicks.length > 0) this.cancel(entry);
    });
  }

  /** Ends a drag. Unlike a click, it never lifts another piece, so it learns why it cannot land there. */
  drop(point: string): void {
    const [from] = this.entry?.clicks ?? [];
    this.click(point);
    if (from && from !== point && this.entry?.clicks[0] === point) {
      this.cancel();
      // A piece that is let go over a pocket is only put back.
      if (isPocket(point)) return;
      const meant = isPocket(from) ? from.toUpperCase() + point : `${from}-${point}`;
      this.table.attempt(() => this.table.game.writeMove(meant));
    }
  }

  /** Lifts a piece that is not in the hand yet, and says whether it then is. */
  lift(point: string): boolean {
    const isLifted = (): boolean => [this.entry?.clicks[0], this.entry?.clicks.at(-1)].includes(point);
    if (!isLifted()) {
      this.entry = null;
      this.click(point);
    }
    return isLifted();
  }

  /** Forgets the move, but for `entry`. */
  cancel(entry: Entry | null = null): void {
    [this.entry, this.preview, this.proving, this.choices] = [entry, null, null, null];
    this.#picked.clear();
    this.table.tell();
  }

  /** Shows the routes to a destination, and says whether that changed anything. */
  pointAt(point: string): boolean {
    const { game } = this.table;
    if (point === this.preview?.point || !this.entry?.targets.includes(point)) return false;
    const [move] = game.click(point, this.entry).moves;
    const ways = move ? game.ways(move) : [];
    if (!move || ways.length === 0) return false;
    this.preview = { point, move, ways, chosen: this.#picked.get(point) ?? 0 };
    this.table.tell();
    return true;
  }

  pick(chosen: number): void {
    if (this.preview) this.#picked.set(this.preview.point, chosen);
    const routes = this.proving ?? this.preview;
    if (routes) routes.chosen = chosen;
    this.table.tell();
  }

  /** A move as text, by the route with this index. In Practice it may have to wait for its equations. */
  enter(move: string, route?: number): void {
    const { game, sheet, preferences } = this.table;
    const ways = game.ways(move);
    const way = route === undefined ? undefined : ways[route];
    if (preferences.isPractising && game.lacksProof(way?.text ?? move)) {
      const { next } = sheet.shown;
      const said = (!way && next?.move === move ? next.trace() : game.trace(way?.text ?? move)).stops;
      const chosen = Math.max(
        ways.findIndex(({ points }) => isSame(points, said)),
        0,
      );
      [this.entry, this.preview, this.proving] = [null, null, { move, ways, chosen }];
      return this.table.tell();
    }
    const isOwnRoute = way && !isSame(way.points, game.trace(move).stops);
    this.table.play(isOwnRoute ? this.#solved(move, ways.indexOf(way), way) : move);
  }

  /** Plays the waiting move with the pupil's own equations, or gives the mistakes in them. */
  prove(answers: string[]): readonly Words[] {
    if (!this.proving) return [];
    const { move, mistakes } = this.table.game.prove(this.proving.move, answers, this.proving.chosen);
    if (move) this.table.play(move, { text: words("Right!", "算对了！"), isGood: true });
    return mistakes;
  }

  #wayTo(point: string): number | undefined {
    return point === this.preview?.point ? this.preview.chosen : this.#picked.get(point);
  }

  #finish(moves: readonly string[], route?: number): void {
    const { table } = this;
    const take = (move?: string | null): void => {
      if (table.hand === this) table.attempt(() => (move ? this.enter(move, route) : this.cancel()));
    };
    if (moves.length === 1) return take(moves[0]);
    if (new Set(moves.map((move) => table.game.trace(move).stops.join())).size > 1) {
      this.choices = moves;
      return table.tell();
    }
    void ask(words("Which move?", "请选择"), moves, (move) => capitalised(table.game.choice(move))).then(
      take,
    );
  }

  /** The move spoken by a route, with the library's equations. */
  #solved(move: string, route: number, way: Way): string {
    const [working] = this.table.game.workings(move, route);
    const equation = (digits: readonly number[], leg: number): string =>
      working && digits.length > 1 ? `${working.expressions[leg]?.[0]}=${working.value}` : "";
    return this.table.game.prove(move, way.legs.map(equation), route).move ?? way.text;
  }
}

function isSame(points: readonly string[], others: readonly string[]): boolean {
  return points.join() === others.join();
}
