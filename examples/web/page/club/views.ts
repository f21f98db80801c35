// The club's views, in the order of their tabs.

import "./club.css";
import type { Table } from "../board/table.js";
import type { View } from "../shell/views.js";
import { marksView } from "./marks.js";
import { MatchDesk } from "./match-desk.js";
import { matchView } from "./match.js";
import { reviewView } from "./review.js";
import { tournamentView } from "./tournament.js";
import { worksheetView } from "./worksheet.js";

export function clubViews(table: Table): View[] {
  const desk = new MatchDesk();
  return [reviewView(table), worksheetView(), marksView(), tournamentView(desk), matchView(desk, table)];
}
