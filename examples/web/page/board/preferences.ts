// What the person has chosen, whatever the game.

import { games } from "qilu";
import { read } from "../shell/storage.js";

export const STRENGTHS = {
  easy: { depth: 1, millis: 200 },
  medium: { depth: 3, millis: 600 },
  strong: { depth: 64, millis: 2000 },
};

export interface Preferences {
  /** The level of Shuqi that was last chosen. A lesson has its own, and leaves this one alone. */
  level: string;
  /** The index of the computer's side. */
  opponent: number | null;
  strength: keyof typeof STRENGTHS;
  isPractising: boolean;
  isFlipped: boolean;
}

export function storedPreferences(): Preferences {
  const { level, opponent, strength, isPractising, isFlipped } = read<Preferences>("settings");
  return {
    level: games.find(({ name }) => name === level)?.name ?? "shuqi",
    opponent: opponent === 0 || opponent === 1 ? opponent : null,
    strength: strength && Object.hasOwn(STRENGTHS, strength) ? strength : "medium",
    isPractising: isPractising === true,
    isFlipped: isFlipped === true,
  };
}
