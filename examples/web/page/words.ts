// The page's own words. Those for games, sides, pieces and rules come from the library.

import type { Language, Message, Refusal } from "./protocol.js";

const WORDS: Record<string, [en: string, zh: string]> = {
  "other-language": ["中文", "English"],
  game: ["Game", "棋种"],
  opponent: ["Opponent", "对手"],
  person: ["Two players", "双人对弈"],
  "computer-plays": ["Computer plays {}", "电脑执{}"],
  strength: ["Strength", "棋力"],
  easy: ["Easy", "入门"],
  medium: ["Medium", "中等"],
  strong: ["Strong", "高手"],
  new: ["New game", "新局"],
  board: ["Board: move with the arrow keys, and choose with Enter", "棋盘：方向键移动，回车键选择"],
  "to-move": ["{} to move", "轮到{}"],
  thinking: ["{} is thinking…", "{}正在思考…"],
  "computer-failed": ["The computer could not move.", "电脑没能走棋。"],
  wins: ["Winner: {}", "{}获胜"],
  draw: ["Draw", "和棋"],
  finished: ["Finished in {} moves", "用 {} 步完成"],
  undo: ["Undo", "悔棋"],
  flip: ["Flip", "翻转"],
  "call-stop": ["Call stop", "叫停"],
  pass: ["Pass", "停着"],
  claim: ["Claim a draw", "要求判和"],
  first: ["To the start", "回到开局"],
  back: ["One move back", "上一步"],
  next: ["One move on", "下一步"],
  last: ["To the end", "跳到最后"],
  record: ["Record", "棋谱"],
  "type-move": ["Type a move", "输入着法"],
  play: ["Play", "走"],
  "copy-position": ["Copy position", "复制局面"],
  "copy-record": ["Copy record", "复制棋谱"],
  share: ["Copy link", "复制链接"],
  copied: ["Copied.", "已复制。"],
  paste: ["Paste…", "粘贴…"],
  "paste-title": ["A position, a record or a link", "局面、棋谱或链接"],
  open: ["Open", "打开"],
  cancel: ["Cancel", "取消"],
  choose: ["Which move?", "请选择"],
  "bad-link": ["The link cannot be opened", "链接打不开"],
  "move-number": ["move {}", "第 {} 步"],
  "too-many-plies": ["this page holds games of at most {} plies", "本页最多记录 {} 步"],
  "too-much-text": ["the text is over the limit of {} MiB", "文字超过了 {} MiB 的上限"],
  "unknown-text": ["this is neither a position nor a record", "这既不是局面，也不是棋谱"],
  "no-lesson": ["there is no such lesson", "没有这一课"],

  lessons: ["Lessons and solitaire…", "课程与单人归位…"],
  "free-solitaire": ["Solitaire: try it yourself", "单人归位：自己试试"],
  opening: ["Openings", "开局"],
  ending: ["Ending", "收局"],
  solitaire: ["Solitaires", "归位法"],
  "lesson-hint": ["Press ▶ to step through the lesson.", "按 ▶ 逐步演示。"],
  practice: ["Practice: type the equations", "练习模式：自己写算式"],
  ways: ["Ways to get there", "走到这里的办法"],
  "ways-hint": ["Lift a piece, and point at a destination.", "点一枚棋子，再指向一个落点。"],
  "tap-again": ["Tap again to move.", "再点一次即可落子。"],
  prove: ["Your equations", "写出算式"],
  check: ["Check", "检查"],
  right: ["Right!", "算对了！"],
  route: ["Route", "路线"],
  over: ["over {}", "跨 {}"],
};

/** The library's words for the names in the present game. */
let terms: Record<string, Message> = {};

export let language: Language = "en";

export function setLanguage(chosen: Language): void {
  language = chosen;
  document.documentElement.lang = chosen === "zh" ? "zh-CN" : "en";
  for (const element of document.querySelectorAll<HTMLElement>("[data-word]")) {
    element.textContent = word(element.dataset["word"] ?? "");
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    element.ariaLabel = word(element.dataset["label"] ?? "");
    if (element instanceof HTMLInputElement) element.placeholder = element.ariaLabel;
    if (element instanceof HTMLButtonElement) element.title = element.ariaLabel;
  }
}

/** A phrase in both languages, with `filling` in place of its braces. A code stands for itself. */
export function phrase(key: string, filling = ""): Message {
  const plain = key.replaceAll("-", " ");
  const [en, zh] = WORDS[key] ?? [plain, plain];
  return { en: en.replace("{}", () => filling), zh: zh.replace("{}", () => filling) };
}

export function word(key: string, filling = ""): string {
  return phrase(key, filling)[language];
}

export function setTerms(present: Record<string, Message>): void {
  terms = present;
}

/** The word for a side, a piece or an ending, with a capital. */
export function term(name: string): string {
  return capitalised(terms[name]?.[language] ?? name);
}

/** A point's name, such as e4, keeps its small letter. */
export function capitalised(text: string): string {
  return text.replace(/^(?![a-o]\d)[a-z]/gm, (letter) => letter.toUpperCase());
}

export function refusalText(refusal: Refusal | null): Message | null {
  if (!refusal) return null;
  const text = (language: Language, colon: string): string => {
    const own = refusal.words.map(([key, filling]) => phrase(key, filling)[language]);
    const causes = refusal.causes.map((cause) => cause[language]).join("\n");
    return [...own, causes].filter((part) => part !== "").join(colon);
  };
  return { en: text("en", ": "), zh: text("zh", "：") };
}
