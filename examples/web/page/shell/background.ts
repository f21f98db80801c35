// The page's end of a worker. A worker that fails or falls silent is replaced, and asked again.

import type { jobs } from "./jobs.js";
import { Refusal, type Words, words } from "./words.js";

type Jobs = typeof jobs;

export interface Question {
  name: keyof Jobs;
  args: unknown[];
}

export type Answer = { value: unknown } | { refusal: Words } | { isLost: true };

/** How long each try waits beyond the job's own time. */
const PATIENCE_MILLIS = [4_000, 10_000, 30_000];

const LOST = words("The computer does not answer.", "电脑没有响应。");

export class Background {
  /** Where nothing keeps the site, it starts at once, so that it is there if the network goes. */
  #worker: Worker | null = navigator.serviceWorker ? null : this.#start();
  #queue: Promise<unknown> = Promise.resolve();

  /**
   * Runs a job that takes at most about `millis`, after those before it. It throws a `Refusal`.
   * One that is no longer wanted when its turn comes gives `undefined`.
   */
  run<Name extends keyof Jobs>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    millis: number,
    isWanted = (): boolean => true,
  ): Promise<ReturnType<Jobs[Name]> | undefined> {
    const done = this.#queue.then(async () => {
      for (const patience of PATIENCE_MILLIS) {
        if (!isWanted()) return undefined;
        const answer = await this.#ask({ name, args }, millis + patience);
        if ("value" in answer) return answer.value as ReturnType<Jobs[Name]>;
        if ("refusal" in answer) throw new Refusal(answer.refusal);
        this.#worker?.terminate();
        this.#worker = null;
      }
      throw new Refusal(LOST);
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  #start(): Worker {
    const worker = new Worker("worker.js", { type: "module" });
    worker.addEventListener("error", () => this.#worker === worker && (this.#worker = null));
    return worker;
  }

  #ask(question: Question, millis: number): Promise<Answer> {
    const worker = (this.#worker ??= this.#start());
    return new Promise((answer) => {
      setTimeout(() => answer({ isLost: true }), millis);
      worker.onerror = () => answer({ isLost: true });
      worker.onmessage = ({ data }: MessageEvent<Answer>) => answer(data);
      worker.postMessage(question);
    });
  }
}
