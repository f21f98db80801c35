// One game with all that is said of it, and the place in it that is shown.

import { type Fault, type Finding, type Header, type Marked, type Proofread } from "qilu";
import { type Tree, type TreeNode, readRecords } from "qilu";
import { Refusal, words } from "../shell/words.js";

/** A larger game is not opened, so that no link can hold the page up. */
export const MAX_MOVES = 5000;

export const TOO_LONG = words(
  `this page opens games of at most ${MAX_MOVES} moves`,
  `本页最多打开 ${MAX_MOVES} 步的棋谱`,
);

/** A sheet in storage. A node is its index in `Tree.nodes`. */
export interface StoredSheet {
  game: string;
  record: string;
  shown: number;
  lesson: string | null;
  isFresh: boolean;
  isReplyDue: boolean;
  findings: (Omit<Finding, "node"> & { node: number })[];
  notices: readonly Fault[];
  repaired: StoredSheet | null;
}

export class Sheet {
  shown: TreeNode;
  /** The name of the lesson that it began as. */
  lesson: string | null = null;
  /** Whether it holds nobody's work, so that it need not be kept. */
  isFresh = false;
  /** Whether the shown move was just played, so that the computer answers it. */
  isReplyDue = false;
  findings: readonly Finding[] = [];
  notices: readonly Fault[] = [];
  /** The repair that is on offer. */
  repaired: StoredSheet | null = null;
  /** These three follow the tree: call `refresh` after changing it. */
  record!: string;
  header!: Header;
  nodes!: TreeNode[];

  constructor(readonly tree: Tree) {
    this.shown = tree.end;
    this.refresh();
  }

  /** A record that was just read, shown at its first fault or else at its end. */
  static opened(read: Marked & Partial<Proofread>): Sheet {
    if (read.tree.nodes().length > MAX_MOVES + 1) throw new Refusal(TOO_LONG);
    const sheet = new Sheet(read.tree);
    [sheet.findings, sheet.notices] = [read.findings, read.notices ?? []];
    sheet.shown = read.findings[0]?.node ?? sheet.shown;
    sheet.repaired = read.repaired
      ? Sheet.opened({ ...read.repaired, notices: sheet.notices }).stored()
      : null;
    return sheet;
  }

  static restored(stored: StoredSheet): Sheet {
    const sheet = new Sheet(readOwn(stored.record, stored.game).tree);
    const nodeAt = (index: number): TreeNode => sheet.nodes[index] ?? sheet.tree.end;
    const { lesson, isFresh, isReplyDue, notices, repaired } = stored;
    const findings = stored.findings.map((finding) => ({ ...finding, node: nodeAt(finding.node) }));
    return Object.assign(sheet, {
      shown: nodeAt(stored.shown),
      lesson,
      isFresh,
      isReplyDue,
      findings,
      notices,
      repaired,
    });
  }

  refresh(): void {
    [this.record, this.header, this.nodes] = [this.tree.toRecord(), this.tree.header(), this.tree.nodes()];
    this.findings = this.findings.filter(({ node }) => this.nodes.includes(node));
  }

  /** Whether the game has been played up to the shown node and no further, and has no result. */
  get isAtOpenEnd(): boolean {
    return (
      this.shown === this.tree.end && this.header.result === "*" && this.shown.notes().unplayed.length === 0
    );
  }

  stored(): StoredSheet {
    const { record, lesson, isFresh, isReplyDue, notices, repaired } = this;
    const findings = this.findings.map((finding) => ({ ...finding, node: this.nodes.indexOf(finding.node) }));
    const [game, shown] = [this.tree.kind.name, this.nodes.indexOf(this.shown)];
    return { game, record, shown, lesson, isFresh, isReplyDue, findings, notices, repaired };
  }
}

/** A record that this page wrote. */
export function readOwn(text: string, game: string): Proofread {
  const [record] = readRecords(text, { game, lenient: true });
  if (!record) throw new Refusal(words("the record is empty", "棋谱是空的"));
  const read = record.proofread();
  record.free();
  return read;
}
