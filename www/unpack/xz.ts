// For the player, which would be over its ceiling with gzip.
import { XzReadableStream } from "xz-decompress";

export const unpack = (packed: ReadableStream): ReadableStream => new XzReadableStream(packed);
