// The library's picture of the board, with what the person is doing drawn over it.

import { type Game, type SvgOptions, term } from "qilu";
import { make, onChange, svgOf } from "../shell/dom.js";
import { inEach, say, words } from "../shell/words.js";
import { routesOf } from "./choice.js";
import { followKeys } from "./keys.js";
import { pointName } from "./names.js";
import { pictureOf } from "./picture.js";
import { followPointer } from "./pointer.js";
import { nameOf, pieceOf, pointsIn, shape } from "./points.js";
import type { Table } from "./table.js";

const HELP = words("Board: move with the arrow keys, and choose with Enter", "棋盘：方向键移动，回车键选择");
const POCKET = words("Pocket:", "持子：");

export function diagram(table: Table): HTMLElement {
  const frame = say(make("div", { id: "board", role: "group" }), HELP, "aria-label");
  const keepFocus = followKeys(frame, table);
  followPointer(frame, table);

  // The points stay while a piece is lifted, since a finger may be holding one.
  const drawPieces = onChange((game: Game, flipped: boolean) =>
    keepFocus(() => {
      frame.replaceChildren(pictureOf(game, { flipped }));
      for (const point of pointsIn(frame)) furnish(point, game);
    }),
  );
  table.watch(() => {
    drawPieces(table.game, table.preferences.isFlipped);
    drawMarks(frame, table);
  });
  return frame;
}

function furnish(point: SVGGElement, game: Game): void {
  const name = nameOf(point);
  const piece = point.dataset["piece"]?.split(" ").map((part) => term(game.kind.name, part)) ?? [];
  const { count } = point.dataset;
  const parts = count ? [POCKET, ...piece, inEach(() => `× ${count}`)] : [pointName(name, game), ...piece];
  say(
    point,
    inEach((language) => parts.map((part) => part[language]).join(" ")),
    "aria-label",
  );
  point.role = "button";
  point.classList.toggle("check", name === game.pointInCheck);
  point.append(
    shape("circle", { class: "spot", r: piece.length > 0 ? 44 : 22 }),
    shape("circle", { class: "cursor", r: 47 }),
  );
}

function drawMarks(frame: HTMLElement, { game, hand, sheet, preferences }: Table): void {
  const { entry } = hand;
  const routes = hand.proving ?? hand.preview;
  const way = routes?.ways[routes.chosen];
  const entered = entry?.clicks.length ? { stops: entry.clicks, passed: entry.jumped } : null;
  const trace = way ? game.trace(way.text) : (entered ?? sheet.shown.trace());

  const points = pointsIn(frame);
  const isOnBoard = (name: string): boolean => points.some((point) => nameOf(point) === name);
  const notes = sheet.shown.notes();
  const arrows = notes.arrows
    .map(({ from, to }) => [from, to] as const)
    .filter((ends) => ends.every(isOnBoard));
  const drawing: SvgOptions = {
    flipped: preferences.isFlipped,
    trace,
    arrows: way || entered ? [] : arrows.slice(0, 64),
  };
  frame.querySelector(".marks")?.replaceWith(svgOf(game.toSvg(drawing)).querySelector(".marks") ?? "");
  frame.querySelector(".marks")?.append(...routesOf(hand.choices ?? [], game, frame));

  // Between the hops of a capture, the piece stands where it has landed.
  const [origin, ...landings] = (entry?.clicks ?? []).map((name) => points.find((it) => nameOf(it) === name));
  frame.querySelector(".carried")?.remove();
  if (origin) landings.at(-1)?.append(shape("g", { class: "carried" }, ...pieceOf(origin)));

  const lit = [trace.stops[0], trace.stops.at(-1), ...notes.marks.map(({ point }) => point)];
  const lifted = entry?.clicks.length === 1 ? entry.clicks[0] : undefined;
  const ends = lifted ? game.destinations(lifted) : [];
  for (const point of points) {
    const isTarget = entry?.targets.includes(nameOf(point)) ?? false;
    point.classList.toggle("lit", lit.includes(nameOf(point)));
    point.classList.toggle("left", point === origin && landings.length > 0);
    point.classList.toggle("target", isTarget);
    point.classList.toggle("end", !isTarget && ends.includes(nameOf(point)));
    point.ariaDescription = isTarget ? "●" : null;
  }
}
