// Serves the built site to this machine alone. Any static host does as well.

import { fileURLToPath } from "node:url";
import { context } from "esbuild";

export const SITE = new URL("../site/", import.meta.url);

/** Port 0 takes a free one. */
export async function serve(port: number): Promise<{ address: string; close(): Promise<void> }> {
  const server = await context({});
  const bound = await server.serve({ servedir: fileURLToPath(SITE), host: "127.0.0.1", port });
  return { address: `http://127.0.0.1:${bound.port}/`, close: () => server.dispose() };
}
