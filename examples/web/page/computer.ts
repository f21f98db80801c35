// The page's end of the worker.

import type { Link, Question } from "./protocol.js";

const STRENGTHS: Record<string, Pick<Question, "depth" | "millis">> = {
  easy: { depth: 1, millis: 200 },
  medium: { depth: 3, millis: 600 },
  strong: { depth: 64, millis: 2000 },
};

/** An answer that came at once would hide the person's own move. */
const PAUSE_MILLIS = 350;

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export class Computer {
  private worker: Worker | null = null;
  private timer: number | undefined;
  /** The question that is open, as text. */
  private asked: string | null = null;

  /** `answer` is given a move, or `null` if the worker failed. */
  constructor(private readonly answer: (move: string | null) => void) {}

  ask(link: Link, strength: string): void {
    const asked = JSON.stringify([link, strength]);
    if (asked === this.asked) return;
    this.stop();
    this.asked = asked;
    const worker = (this.worker ??= new Worker("worker.js", { type: "module" }));
    const finish = (move: string | null): void => {
      if (worker !== this.worker) return;
      this.asked = null;
      this.answer(move);
    };
    worker.onmessage = ({ data }: MessageEvent<string | null>) => finish(data);
    worker.onerror = () => finish(null);
    const question = { link, seed: randomSeed(), ...STRENGTHS[strength] };
    this.timer = window.setTimeout(() => worker.postMessage(question), PAUSE_MILLIS);
  }

  /** A search cannot be interrupted, so a busy worker is thrown away. */
  stop(): void {
    if (this.asked === null) return;
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = this.asked = null;
  }
}
