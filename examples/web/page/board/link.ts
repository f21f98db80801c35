// A game in the fragment of an address, which no server sees. Bare moves are `#game=…&position=…
// &moves=…`, and a game with anything more is `#game=…&length=…&record=…`, whose length
// shows if it was cut short. `at` is the node that is shown. The record is in base64url, in which
// Chinese takes less than half the room, and which chat programs leave whole.

import { Base64 } from "js-base64";
import { type Fault, Game, Tree } from "qilu";
import { Refusal, after, causeOf, words } from "../shell/words.js";
import { MAX_MOVES, Sheet, TOO_LONG, readOwn } from "./sheet.js";

/** Firefox takes addresses of up to a million characters. */
const MAX_LENGTH = 500_000;

const BAD_LINK = words("The link cannot be opened", "链接打不开");
const DAMAGED = words("its record is cut short or damaged", "其中的棋谱不完整或已损坏");

export function isLink(text: string): boolean {
  return /^\S*#game=\S*$/.test(text.trim());
}

/** `null` says that the game is too long for a link. */
export function toFragment(sheet: Sheet): string | null {
  const { tree, record } = sheet;
  const [game, position] = [tree.kind.name, tree.root.position];
  const [usual, moves] = [new Game(game), tree.mainLine().map((node) => node.move ?? "")];
  const bare = new URLSearchParams({ game });
  if (position !== usual.position) bare.set("position", position);
  if (moves.length > 0) bare.set("moves", moves.join(" "));
  const whole = (): URLSearchParams =>
    new URLSearchParams({ game, length: String(record.length), record: Base64.encodeURI(record) });
  const fragment = `#${isAllIn(bare, record) ? bare : whole()}`;
  return fragment.length <= MAX_LENGTH ? fragment : null;
}

export function fromAddress(address: string): Sheet {
  const fields = new URLSearchParams(address.slice(address.indexOf("#") + 1).trim());
  try {
    const sheet = fields.has("length") ? wholeSheet(fields) : new Sheet(bareTree(fields));
    if (fields.has("position")) sheet.notices = waivedAtStart(sheet.tree);
    sheet.isFresh = !["length", "moves", "position"].some((name) => fields.has(name));
    sheet.shown = sheet.nodes[Number(fields.get("at") ?? NaN)] ?? sheet.shown;
    return sheet;
  } catch (error) {
    throw new Refusal(after(BAD_LINK, causeOf(error)));
  }
}

function isAllIn(bare: URLSearchParams, record: string): boolean {
  try {
    const tree = bareTree(bare);
    const written = tree.toRecord();
    tree.free();
    return written === record;
  } catch {
    return false;
  }
}

function wholeSheet(fields: URLSearchParams): Sheet {
  const record = decode(fields.get("record") ?? "");
  if (String(record?.length) !== fields.get("length") || !record) throw new Refusal(DAMAGED);
  return Sheet.opened(readOwn(record, fields.get("game") ?? ""));
}

function bareTree(fields: URLSearchParams): Tree {
  const position = fields.get("position") ?? undefined;
  const tree = new Tree(new Game(fields.get("game") ?? "", { position, lenient: true }));
  const moves = fields.get("moves")?.match(/\S+/g) ?? [];
  if (moves.length > MAX_MOVES) throw new Refusal(TOO_LONG);
  let node = tree.root;
  for (const move of moves) {
    try {
      node = node.play(move);
    } catch (error) {
      throw new Refusal(after(words(`move ${node.ply + 1}`, `第 ${node.ply + 1} 步`), causeOf(error)));
    }
  }
  return tree;
}

/** The notices of a start that no game could reach, such as a teaching board without kings. */
function waivedAtStart({ root }: Tree): readonly Fault[] {
  const start = root.game();
  const { tree, notices } = readOwn(start.toRecord(), start.kind.name);
  start.free();
  tree.free();
  return notices;
}

function decode(encoded: string): string | null {
  try {
    return Base64.decode(encoded);
  } catch {
    return null;
  }
}
