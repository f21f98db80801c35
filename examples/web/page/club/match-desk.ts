// A refereed game. All that the referee was told is stored, and told again after a reload.

import { club } from "qilu";
import { withLocalNames } from "../board/names.js";
import { read, write } from "../shell/storage.js";
import type { Words } from "../shell/words.js";

export interface Fixture extends club.BoutOptions {
  /** The game of a tournament that it is. */
  pairing?: { key: string; round: number } | undefined;
}

type Entry = [millis: number, event: club.BoutEvent];

interface Stored {
  fixture: Fixture;
  entries: Entry[];
  /** The time played until `since`, which is when the clock was last started. */
  millis: number;
  since: number | null;
}

/** The referee's time is a 32-bit number. */
const MOST_MILLIS = 2 ** 32 - 1;

export class MatchDesk {
  bout: club.Bout | null = null;
  /** All that the referee has said, the latest last. */
  said: Words[] = [];
  /** A game that waits to be started. */
  proposal: Fixture | null = null;
  onChange = (): void => {};
  #stored: Stored = { fixture: {}, entries: [], millis: 0, since: null };

  constructor() {
    this.#restore();
    addEventListener("storage", ({ key }) => key?.endsWith("-match") && this.#restore());
  }

  get fixture(): Fixture {
    return this.#stored.fixture;
  }

  get isPaused(): boolean {
    return this.#stored.since === null;
  }

  get canUndo(): boolean {
    return this.#stored.entries.length > 1;
  }

  get #now(): number {
    const { millis, since } = this.#stored;
    return Math.min(MOST_MILLIS, millis + Math.max(0, Date.now() - (since ?? Infinity)));
  }

  isAway(side: string): boolean {
    const last = this.#stored.entries.findLast(
      ([, it]) => (it.kind === "absent" || it.kind === "present") && it.side === side,
    );
    return last?.[1].kind === "absent";
  }

  propose(fixture: Fixture | null): void {
    this.proposal = fixture;
    this.onChange();
  }

  start(fixture: Fixture): void {
    this.#replay({ fixture, entries: [[0, { kind: "start" }]], millis: 0, since: Date.now() });
    this.proposal = null;
    this.#save();
  }

  /** A move starts a paused clock again. */
  tell(event: club.BoutEvent): void {
    if (event.kind === "move" && this.isPaused) this.#stored.since = Date.now();
    const now = this.#now;
    if (this.bout) this.said.push(...rulings(this.bout, [now, event]));
    this.#stored.entries.push([now, event]);
    this.#save();
  }

  /** Lets the time pass, and says whether the referee spoke. */
  tick(): boolean {
    const said = this.bout?.handle(this.#now, { kind: "tick" }) ?? [];
    this.said.push(...said);
    return said.length > 0;
  }

  togglePause(): void {
    Object.assign(this.#stored, { millis: this.#now, since: this.isPaused ? Date.now() : null });
    this.#save();
  }

  /** Forgets the last entry, and puts the clocks back to it. */
  undo(): void {
    const [millis = 0] = this.#stored.entries.at(-1) ?? [];
    this.#replay({
      ...this.#stored,
      entries: this.#stored.entries.slice(0, -1),
      millis,
      since: this.isPaused ? null : Date.now(),
    });
    this.#save();
  }

  #restore(): void {
    const { fixture, entries, millis = 0, since = null } = read<Stored>("match");
    try {
      if (fixture && entries) this.#replay({ fixture, entries, millis, since });
    } catch {
      // It stays in storage, for the version that wrote it.
    }
    this.onChange();
  }

  #replay(stored: Stored): void {
    const { pairing, ...options } = stored.fixture;
    const bout = new club.Bout(options);
    this.said = stored.entries.flatMap((entry) => rulings(bout, entry));
    this.bout?.free();
    [this.bout, this.#stored] = [bout, stored];
    this.tick();
  }

  #save(): void {
    write("match", this.#stored);
    this.onChange();
  }
}

/** With the points named as the mover counts them. */
function rulings(bout: club.Bout, [millis, event]: Entry): Words[] {
  const game = bout.game();
  const said = bout.handle(millis, event).map((it) => withLocalNames(it, game));
  game.free();
  return said;
}
