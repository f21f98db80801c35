// Long jobs run here, off the page's thread.

import type { Answer, Question } from "./background.js";
import { jobs } from "./jobs.js";

onmessage = ({ data: { name, args } }: MessageEvent<Question>) => {
  const reply = (answer: Answer): void => postMessage(answer);
  try {
    reply({ value: Reflect.apply(jobs[name], undefined, args) });
  } catch (error) {
    const { en, zh } = Object(error);
    reply(zh ? { refusal: { en, zh } } : { isLost: true });
  }
};
