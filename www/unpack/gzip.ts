// For the page and the package, which start sooner with the browser's own decoder.
export const unpack = (packed: ReadableStream): ReadableStream => packed.pipeThrough(new DecompressionStream("gzip"));
