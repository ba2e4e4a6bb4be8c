// The only module that imports the generated glue. It starts the WebAssembly that is inlined in this script.
// "#engine/" is one of four engines, by the bundle: see package.json.
/// <reference lib="esnext.disposable" preserve="true" />

import { initSync } from "#engine/engine.js";
import packed from "#engine/engine.packed";
import { unpack } from "#unpack";

export { ATTRIBUTES } from "#engine/attributes.js";
export * from "#engine/engine.js";

let starting: Promise<WebAssembly.Module> | undefined;
let started = false;

async function start(): Promise<WebAssembly.Module> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  // A blob's stream would go by way of another process.
  const unpacked = unpack(new Response(bytes).body as ReadableStream);
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(new Response(unpacked, { headers }));
  initSync({ module });
  started = true;
  return module;
}

/** Safe to call again. The module that it gives can be sent to a worker. */
export function startEngine(): Promise<WebAssembly.Module> {
  starting ??= start();
  return starting;
}

export const hasStarted = (): boolean => started;
