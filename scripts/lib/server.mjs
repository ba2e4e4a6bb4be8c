// Serves the built page on loopback.
import { createServer } from "node:http";
import sirv from "sirv";
import { root } from "./shell.mjs";

/** Resolves to the server and its address. Port 0 takes any free port. */
export function serve(port) {
  const files = sirv(root, { dev: true });
  const server = createServer((request, response) => {
    // The rest of the checkout is nobody's business.
    const { pathname } = new URL(request.url, "http://localhost");
    if (/^\/(index\.html|(dist|www)\/[\w./-]*)?$/.test(pathname))
      files({ ...request, url: pathname, headers: request.headers }, response);
    else response.writeHead(404).end();
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject);
    server.listen(port, "127.0.0.1", () => resolve({ server, address: `http://127.0.0.1:${server.address().port}/` }));
  });
}
