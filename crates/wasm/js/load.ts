// Starts the WebAssembly module. Whoever imports the package waits for this.

import start from "./module.js";

export * from "./module.js";

interface Host {
  process: { getBuiltinModule(name: "node:fs"): { readFileSync(path: URL): BufferSource } };
}

// Node is not named in an import, so that a bundler for the browser has nothing to resolve.
const read = (file: URL): BufferSource =>
  (globalThis as unknown as Host).process.getBuiltinModule("node:fs").readFileSync(file);

const address = new URL("./qilu.wasm", import.meta.url);
await start({ module_or_path: address.protocol === "file:" ? read(address) : address });
