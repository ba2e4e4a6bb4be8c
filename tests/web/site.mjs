// Someone else's site, which serves the player's script and whatever page a test gives it.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";
import { open } from "./support.mjs";

export const script = readFileSync("dist/siteswap-player.js");
export const pages = [];
const server = createServer((request, response) => {
  if (request.url === "/siteswap-player.js")
    return response.writeHead(200, { "Content-Type": "text/javascript" }).end(script);
  const { body, policy } = pages[request.url.slice(1)] ?? { body: "" };
  response.writeHead(200, {
    "Content-Type": "text/html; charset=utf-8",
    ...(policy && { "Content-Security-Policy": policy }),
  });
  response.end(`<!doctype html>${body}`);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
after(() => server.close());

export const TAG = '<script src="siteswap-player.js"></script>';
export const site = (t, body, { policy, ...options } = {}) =>
  open(t, `http://127.0.0.1:${server.address().port}/${pages.push({ body, policy }) - 1}`, options);

export async function player(t, attributes, { children = "", ...options } = {}) {
  const page = await site(t, `${TAG}<siteswap-player ${attributes}>${children}</siteswap-player>`, options);
  await page.locator(".frame").waitFor();
  return page.locator("siteswap-player");
}
