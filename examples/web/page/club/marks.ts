// A class's records as one table.

import { club } from "qilu";
import { fill, make, row } from "../shell/dom.js";
import { type Chosen, filePicker } from "../shell/files.js";
import type { View } from "../shell/views.js";
import { capitalised, words } from "../shell/words.js";
import { card, checkbox, exports, tableOf, ticked, view } from "./parts.js";

const HELP = words(
  "Choose the class's Shuqi records, all at once. A pupil is named by a line such as “Red: Ann” on top, or else by the file.",
  "一次选中全班的数棋棋谱。学生姓名取自棋谱开头的“红方：某某”，没有就用文件名。",
);

export function marksView(): View {
  const [competition, timeCall] = [checkbox("mark-competition", true), checkbox("mark-time-call")];
  const repair = checkbox("mark-repair", true);
  const result = Object.assign(card(), { hidden: true });
  let files: Chosen[] = [];
  let book: club.Markbook | undefined;

  function mark(): void {
    book?.free();
    const rules = {
      competition: competition.checked,
      timeCall: timeCall.checked,
      repair: repair.checked,
    };
    const marked = (book = new club.Markbook(rules));
    const details = files.map(({ name, bytes }) => {
      const faults = marked
        .add(name.replace(/\.\w+$/, ""), bytes)
        .map((fault) => make("li", {}, capitalised(fault)));
      return faults.length > 0 && make("details", {}, make("summary", {}, name), make("ul", {}, ...faults));
    });
    const saving = exports(
      "marks",
      words("Marks", "成绩表"),
      () => "",
      () => marked.sheet(),
    );
    fill(result, [tableOf("class", marked.sheet()), saving, ...details]).hidden = files.length === 0;
  }

  const choose = (chosen: Chosen[]): void => {
    files = chosen;
    mark();
  };
  const choices = row(
    ticked(words("Competition rules", "按竞赛规则"), competition),
    ticked(words("Unfinished games ended at the time call", "没下完的按到时终局"), timeCall),
    ticked(words("Go on past a misprinted route", "路线写错时接着批"), repair),
  );
  choices.onchange = mark;
  const picker = filePicker("mark-files", words("Choose records…", "选择棋谱…"), choose, true);
  return view("marks", words("Marks", "批改"), card(make("p", {}, HELP), choices, row(picker)), result);
}
