// npm start: builds the page and serves it.
await import("./build.mjs");
const { serve } = await import("./lib/server.mjs");

const { address } = await serve(Number(process.env.PORT ?? 8080)).catch(() => serve(0));
console.log(`Jugglefest is at ${address}`);
