// A static host with just the files that docs/hosting.md lists, in a subfolder.
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import sirv from "sirv";

const SUBFOLDER = "club/tools/jugglefest";
export const FILES = readFileSync("docs/hosting.md", "utf8")
  .match(/```text\n([^`]+)\n```/)[1]
  .split("\n");
/** The files that have been asked for, by their paths in the list. */
export const requested = new Set();

const folder = mkdtempSync(join(tmpdir(), "jugglefest-"));
for (const file of FILES) cpSync(file, join(folder, SUBFOLDER, file));
const files = sirv(folder);
const server = createServer((request, response) => {
  const [, file] = request.url.split(`/${SUBFOLDER}/`);
  if (file !== undefined) requested.add(file || "index.html");
  files(request, response);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
after(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

export const address = `http://127.0.0.1:${server.address().port}/${SUBFOLDER}/`;
