// A static server on loopback, for the tests and benchmarks.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { root } from "./shell.js";

/**
 * Serves a folder on a free port. `before` may set headers, change the URL, or answer by itself.
 * @param {{ folder?: string, before?: import("node:http").RequestListener }} options
 */
export async function serve({ folder = join(root, "dist"), before } = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    before?.(request, response);
    if (!response.headersSent) files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
