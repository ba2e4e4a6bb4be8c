// Imports that the build turns into strings.

/** The WebAssembly, compressed, in base64. */
declare module "*.packed" {
  const base64: string;
  export default base64;
}

/** The file, bundled. */
declare module "*?inline" {
  const text: string;
  export default text;
}

/** The file as it is. */
declare module "*?text" {
  const text: string;
  export default text;
}

declare module "gifenc" {
  type Palette = number[][];
  export function quantize(rgba: Uint8ClampedArray, colors: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: { palette?: Palette; delay: number }): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
