// The computer thinks here, off the page's thread.

import type { Question } from "./protocol.js";
import init, { think } from "./qilu_web.js";

const ready = init();

onmessage = async ({ data: { link, depth, millis, seed } }: MessageEvent<Question>) => {
  try {
    await ready;
    postMessage(think(JSON.stringify(link), depth, millis, seed) ?? null);
  } catch {
    postMessage(null);
  }
};
