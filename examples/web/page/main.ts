// Passes what the player does to the library, and shows what comes back. No rule is known here.

import { Board } from "./board.js";
import { Computer, randomSeed } from "./computer.js";
import { byId, make } from "./dom.js";
import { fromAddress, toFragment } from "./link.js";
import { showMenus, showMessage, showRecord, showStatus } from "./panels.js";
import type { Action, Catalogue, Preview, View } from "./protocol.js";
import init, { Table, catalogue } from "./qilu_web.js";
import { showNotes, showPractice, showWays, typedEquations } from "./ways.js";
import { capitalised, language, phrase, refusalText, setLanguage, setTerms } from "./words.js";

await init();

const table = new Table();
const menus: Catalogue = JSON.parse(catalogue());
const select = (id: string): HTMLSelectElement => byId(id);
const dialog = (id: string): HTMLDialogElement => byId(id);
const pasted = byId<HTMLTextAreaElement>("pasted");

let view = send({ type: "cancel" });
let pointedAt: string | null = null;

const computer = new Computer((text) => {
  if (text !== null) return act({ type: "play", text });
  select("opponent").value = "";
  show();
  showMessage("message", phrase("computer-failed"));
});

const board = new Board(byId("board"), {
  pointAt,
  choose(point, isTouch) {
    if (isThinking()) return;
    // A finger cannot hover, so its first tap on a destination only points.
    if (isTouch && point !== pointedAt && pointAt(point)) {
      return showMessage("message", phrase("tap-again"), true);
    }
    act({ type: "click", point });
  },
});

function send(action: Action): View {
  // Half a surrogate pair would not pass as JSON.
  const whole = (_: string, value: unknown): unknown =>
    typeof value === "string" ? value.toWellFormed() : value;
  return JSON.parse(table.act(JSON.stringify(action, whole)));
}

function act(action: Action): void {
  view = send(action);
  show();
}

function computerSide(): string | null {
  const chosen = select("opponent").value;
  return chosen === "" || view.isSolitaire ? null : (view.sides[Number(chosen)] ?? null);
}

function isThinking(): boolean {
  return !view.outcome && view.ply === view.record.length && view.turn === computerSide();
}

function show(): void {
  pointedAt = null;
  document.body.dataset["family"] = view.family;
  setTerms(view.terms);
  board.draw(view.svg, view.targets);
  showMenus(menus, view);
  showStatus(view, isThinking());
  showRecord(view, goTo);
  showMessage("message", refusalText(view.refusal));
  showNotes(view.notes);
  showWays(null, () => {});
  byId("proving").hidden = !view.proving;
  byId("ways-panel").hidden = view.proving !== null;
  if (view.proving) {
    showPractice(view.proving);
    showMessage("mistakes", null);
    byId("equations").querySelector<HTMLElement>("input:enabled")?.focus();
  }
  if (view.choices.length > 0) askWhich();
  if (isThinking()) computer.ask(view.link, select("strength").value);
  else computer.stop();

  const fragment = toFragment(view.link);
  if (location.hash !== fragment) history.replaceState(null, "", fragment);
  remember("game", fragment);
}

/** Shows the ways to a destination, and says whether there are any. */
function pointAt(point: string): boolean {
  if (point === pointedAt || !view.targets.includes(point)) return false;
  pointedAt = point;
  return preview(point, 0);
}

function preview(point: string, route: number): boolean {
  const found: Preview | null = JSON.parse(table.preview(point, route));
  if (!found) return false;
  const hadFocus = byId("ways").contains(document.activeElement);
  board.drawMarks(found.svg);
  showWays(found, (index) => preview(point, index));
  if (hadFocus) byId("ways").querySelectorAll("button")[route]?.focus();
  return true;
}

function askWhich(): void {
  const buttons = view.choices.map(({ text, name }) =>
    make("button", { value: text }, capitalised(name[language])),
  );
  byId("choices").replaceChildren(...buttons);
  dialog("choose").returnValue = "";
  dialog("choose").showModal();
}

function goTo(ply: number): void {
  act({ type: "go-to", ply: Math.max(ply, 0) });
}

function enter(text: string): void {
  if (!isThinking()) act({ type: "enter", text });
}

function startGame(): void {
  act({ type: "new", game: select("game").value, seed: randomSeed() });
}

function focusBoard(): void {
  byId("board").querySelector<SVGElement>('[tabindex="0"]')?.focus({ preventScroll: true });
}

function openPasteBox(text: string): void {
  pasted.value = text;
  showMessage("paste-message", null);
  dialog("paste-box").showModal();
  pasted.select();
}

/** Where the clipboard is out of reach, the text is shown for copying by hand. */
async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showMessage("message", phrase("copied"), true);
  } catch {
    openPasteBox(text);
  }
}

// A browser may refuse storage. The page then only forgets.
function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`qilu-${key}`, value);
  } catch {}
}

function recall(key: string): string | null {
  try {
    return localStorage.getItem(`qilu-${key}`);
  } catch {
    return null;
  }
}

const clicks: Record<string, () => unknown> = {
  new: startGame,
  undo: () => view.ply > 0 && act({ type: "undo", computer: computerSide() }),
  flip: () => act({ type: "flip" }),
  claim: () => act({ type: "claim-draw" }),
  stop: () => enter("stop"),
  pass: () => enter("pass"),
  first: () => goTo(0),
  back: () => goTo(view.ply - 1),
  next: () => goTo(view.ply + 1),
  last: () => goTo(view.record.length),
  "copy-position": () => copy(view.position),
  "copy-record": () => copy(table.record()),
  share: () => copy(location.href),
  paste: () => openPasteBox(""),
  "close-paste": () => dialog("paste-box").close(),
  "give-up": () => act({ type: "cancel" }),
  language: () => {
    setLanguage(language === "zh" ? "en" : "zh");
    remember("language", language);
    show();
  },
};

const changes: Record<string, () => unknown> = {
  game: startGame,
  opponent: () => act({ type: "cancel" }),
  strength: show,
  practice: () => act({ type: "practise", on: byId<HTMLInputElement>("practice").checked }),
  routes: () => act({ type: "choose-route", index: select("routes").selectedIndex }),
  lessons: () => {
    const name = select("lessons").value;
    if (name === "solitaire") return act({ type: "solitaire" });
    act({ type: "lesson", name });
    showMessage("message", phrase("lesson-hint"), true);
  },
};

const submissions: Record<string, () => unknown> = {
  typing: () => {
    const input = byId<HTMLInputElement>("typed");
    enter(input.value);
    if (!view.refusal) input.value = "";
  },
  proving: () => {
    const after = send({ type: "prove", equations: typedEquations() });
    if (after.refusal) return showMessage("mistakes", refusalText(after.refusal));
    view = after;
    show();
    showMessage("message", phrase("right"), true);
    focusBoard();
  },
  pasting: () => {
    const text = pasted.value;
    const isLink = /^\s*\S*#game=\S*\s*$/.test(text);
    act(isLink ? { type: "open", link: fromAddress(text.trim()) } : { type: "paste", text });
    showMessage("paste-message", refusalText(view.refusal));
    if (!view.refusal) dialog("paste-box").close();
  },
};

for (const [id, handle] of Object.entries(clicks)) byId(id).onclick = () => void handle();
for (const [id, handle] of Object.entries(changes)) byId(id).onchange = () => void handle();
for (const [id, handle] of Object.entries(submissions)) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    handle();
  };
}
dialog("choose").onclose = () => {
  const text = dialog("choose").returnValue;
  act(text ? { type: "enter", text } : { type: "cancel" });
};
onkeydown = ({ key }) => {
  if (key !== "Escape" || document.querySelector("dialog[open]")) return;
  act({ type: "cancel" });
  focusBoard();
};
onhashchange = () => act({ type: "open", link: fromAddress(location.hash) });

setLanguage((recall("language") ?? navigator.language).startsWith("zh") ? "zh" : "en");
// The last game is opened first, so that a bad link leaves it on the board.
for (const address of [recall("game"), location.hash]) {
  if (address) view = send({ type: "open", link: fromAddress(address) });
}
show();
document.body.classList.add("ready");
