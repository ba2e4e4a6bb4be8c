// The juggler as a GIF that loops without a seam.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { Colors } from "../../common/colors.ts";
import { download } from "../../common/download.ts";
import { Player } from "../../engine.ts";
import type { Fields } from "../elements.ts";
import { toast } from "../toast.ts";

interface Gif {
  bytes: Uint8Array<ArrayBuffer>;
  /** The balls of an orbit were made alike, so that the loop could be short enough. */
  isByOrbit: boolean;
}

const LONGEST_SECONDS = 40;
/** A GIF counts time in hundredths of a second. */
const FRAME_MS = 30;
const HEIGHT = 360;

/** In pixels, for a saved picture of this many jugglers. */
export const pictureSize = (jugglers: number): { width: number; height: number } => ({
  width: 100 + 200 * Math.min(jugglers, 3),
  height: HEIGHT,
});

/** Tells the person how it is going, and how it went. */
export async function saveGif(attributes: Fields, name: string): Promise<void> {
  const colors = new Colors(() => {});
  document.body.append(colors.element);
  const gif = await makeGif(attributes, colors, (share) => toast(`Making the GIF: ${Math.round(100 * share)}%`));
  colors.element.remove();
  colors.free();
  if (!gif) {
    toast("This pattern takes over 40 seconds to repeat, which is too long for a GIF. Try a higher speed.");
    return;
  }
  download(name, [gif.bytes], "image/gif");
  const why = "with a colour each, the balls would take too long to come back to their places";
  toast(gif.isByOrbit ? `Saved, coloured by orbit: ${why}.` : "Saved.");
}

/** There is no GIF if even a loop coloured by orbit would be too long. With `at`, it is a still. */
async function makeGif(
  attributes: Fields,
  colors: Colors,
  progress: (share: number) => void,
): Promise<Gif | undefined> {
  const player = new Player();
  try {
    const { follow: _, ...unfollowed } = attributes;
    const byOrbit = { label: "none", ...unfollowed, colors: "orbit" };
    for (const tried of [attributes, byOrbit]) {
      const { rows, opensAt } = player.configure(tried);
      const still = opensAt === null ? undefined : [opensAt, opensAt, FRAME_MS / 1000];
      const [start = 0, end = 0, seconds] = still ?? player.seamlessLoop(LONGEST_SECONDS);
      if (!seconds) continue;
      const count = Math.max(1, Math.round((1000 * seconds) / FRAME_MS));
      const times = Array.from({ length: count }, (_, i) => start + ((end - start) * i) / count);
      return {
        bytes: await record(player, times, pictureSize(rows).width, colors, progress),
        isByOrbit: tried === byOrbit,
      };
    }
    return undefined;
  } finally {
    player.free();
  }
}

async function record(
  player: Player,
  times: number[],
  width: number,
  colors: Colors,
  progress: (share: number) => void,
): Promise<Gif["bytes"]> {
  const canvas = Object.assign(document.createElement("canvas"), { width, height: HEIGHT });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const pixelsAt = (time = 0): ImageDataArray => {
    player.seek(time);
    player.drawJuggling(context, width, HEIGHT, colors.theme);
    return context.getImageData(0, 0, width, HEIGHT).data;
  };
  // One palette for all frames, so that no colour flickers. It is taken from several, since a prop can be hidden in one.
  const samples = [0, 0.3, 0.6].map((share) => pixelsAt(times[Math.floor(share * times.length)]));
  const palette = quantize(new Uint8ClampedArray(await new Blob(samples).arrayBuffer()), 255);
  const encoder = GIFEncoder();
  for (const [i, time] of times.entries()) {
    encoder.writeFrame(applyPalette(pixelsAt(time), palette), width, HEIGHT, {
      delay: FRAME_MS,
      ...(i === 0 && { palette }),
    });
    if (i % 2 === 0) continue;
    progress(i / times.length);
    await new Promise((resolve) => setTimeout(resolve));
  }
  encoder.finish();
  return encoder.bytes();
}
