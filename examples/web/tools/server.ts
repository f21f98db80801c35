// Serves the built site to this machine alone. Any static host does as well.

import { readFile, readdir } from "node:fs/promises";
import { type Server, createServer } from "node:http";
import { extname } from "node:path";

export const SITE = new URL("../site/", import.meta.url);

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

/** Port 0 takes a free one. */
export async function serve(port: number): Promise<{ server: Server; address: string }> {
  const files = await readdir(SITE);
  const server = createServer(async (request, response) => {
    const name = request.url?.split("?")[0]?.slice(1) || "index.html";
    const body = files.includes(name) && (await readFile(new URL(name, SITE)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    response.end(body || "");
  });
  await new Promise<void>((done, fail) => server.on("error", fail).listen(port, "127.0.0.1", done));
  const bound = server.address();
  return { server, address: `http://127.0.0.1:${typeof bound === "object" ? bound?.port : port}/` };
}
