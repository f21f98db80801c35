// Long jobs run here, off the page's thread.

import type { Answer, Question } from "./background.js";

// An `import` on top would hold this script up, and the first question would be lost.
const loading = import("./jobs.js");

onmessage = async ({ data: { name, args } }: MessageEvent<Question>) => {
  const reply = (answer: Answer): void => postMessage(answer);
  try {
    reply({ value: Reflect.apply((await loading).jobs[name], undefined, args) });
  } catch (error) {
    const { en, zh } = Object(error);
    reply(zh ? { refusal: { en, zh } } : { isLost: true });
  }
};
