// The module beside the script, which Node.js reads sooner than it could unpack it.

declare const MODULE_FILE: string, __dirname: string;
declare function require(name: "node:fs"): { readFileSync(path: string): Uint8Array<ArrayBuffer> };

export function moduleBytes(): Uint8Array<ArrayBuffer> {
  return require("node:fs").readFileSync(`${__dirname}/${MODULE_FILE}`);
}
