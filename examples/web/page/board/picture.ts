// The library's picture of a board, with Shuqi's points named as in the course.

import type { Game, SvgOptions } from "qilu";
import { svgOf } from "../shell/dom.js";
import { nameOf, pointsIn, shape } from "./points.js";

export function pictureOf(game: Game, drawing: SvgOptions): SVGSVGElement {
  const svg = svgOf(game.toSvg(drawing));
  if (game.kind.family !== "shuqi") return svg;

  // The rows need no letters, so their margin goes to the board.
  const { width, height } = svg.viewBox.baseVal;
  svg.setAttribute("viewBox", `40 40 ${width - 80} ${height - 80}`);
  svg.querySelectorAll(":scope > text").forEach((letter) => letter.remove());

  for (const point of pointsIn(svg).filter((it) => !it.dataset["piece"])) {
    const { line, place } = game.localName(nameOf(point))?.fields ?? {};
    if (line) point.append(shape("text", { class: `name ${game.turn}`, y: 38 }, `${line}.${place}`));
  }
  return svg;
}
