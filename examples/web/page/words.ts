// The page's own words, and the names for the library's codes.

import type { Language, Message } from "./protocol.js";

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
  "move-only": ["Move", "只走棋"],
  "move-and-stop": ["Move and call stop", "走棋并叫停"],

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

  shuqi: ["Shuqi", "国际数棋"],
  "shuqi-grade1": ["Shuqi, grade 1 (+ −)", "国际数棋 一年级（加减）"],
  "shuqi-grade3": ["Shuqi, grade 3 (numerals)", "国际数棋 三年级（组大数）"],
  "shuqi-grade4": ["Shuqi, grade 4 (fractions, powers)", "国际数棋 四年级（分数、乘方）"],
  draughts: ["Draughts", "跳棋"],
  international: ["International draughts", "国际跳棋"],
  brazilian: ["Brazilian draughts", "巴西跳棋"],
  "brazilian-cbd": ["Brazilian draughts (CBD)", "巴西跳棋（CBD）"],
  russian: ["Russian draughts", "俄罗斯跳棋"],
  english: ["English draughts", "英式跳棋"],
  chaigou: ["Chaigou", "豺狗棋"],
  "chaigou-classic": ["Chaigou, classic", "豺狗棋（传统）"],
  chess: ["Chess", "国际象棋"],
  chess960: ["Chess960", "国际象棋 960"],

  white: ["White", "白方"],
  black: ["Black", "黑方"],
  red: ["Red", "红方"],
  green: ["Green", "绿方"],
  jackals: ["Jackals", "豺狗"],
  villagers: ["Villagers", "村民"],
  jackal: ["Jackal", "豺狗"],
  villager: ["Villager", "村民"],
  king: ["King", "王"],
  queen: ["Queen", "后"],
  rook: ["Rook", "车"],
  bishop: ["Bishop", "象"],
  knight: ["Knight", "马"],
  pawn: ["Pawn", "兵"],
  man: ["Man", "兵"],

  stop: ["stop was called", "叫停"],
  checkmate: ["checkmate", "将死"],
  stalemate: ["stalemate", "逼和"],
  "insufficient-material": ["too little material", "子力不足"],
  "seventy-five-moves": ["75 moves", "七十五回合"],
  "fifty-moves": ["50 moves", "五十回合"],
  "fivefold-repetition": ["fivefold repetition", "五次重复"],
  "threefold-repetition": ["threefold repetition", "三次重复"],
  "no-pieces": ["no pieces are left", "棋子被吃光"],
  blocked: ["no move is left", "无棋可走"],
  "king-moves": ["only kings have moved", "只走王的回合数已满"],
  "lone-king": ["the lone king held out", "单王守和"],
  "long-diagonal": ["the king held the long diagonal", "单王占据大道"],
  "small-ending": ["the ending's moves ran out", "残局限着已满"],
  "unchanged-material": ["the material has not changed", "子力长期不变"],
  "jackals-trapped": ["the jackals are trapped", "豺狗被围死"],
  "villagers-trapped": ["the villagers are trapped", "村民被围死"],
  "no-villagers": ["no villager is left", "村民被吃光"],
  "all-moves-banned": ["every move is banned", "只剩禁着"],
};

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
