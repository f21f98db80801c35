// The module inside the script, so that no bundler has to find and copy a file.

import { unpack } from "./unpack.js";

declare const PACKED_BASE64: string;

export function moduleBytes(): Uint8Array<ArrayBuffer> {
  return unpack(atob(PACKED_BASE64));
}
