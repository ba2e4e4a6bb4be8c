// Turning the camera round the juggler, by dragging or with the arrow keys.
import type { Player } from "../engine.ts";
import { SLOP } from "./gestures.ts";

interface Target {
  /** Acts on the engine's player, and draws the result. */
  act(action: (player: Player) => void): void;
  /** The reader has left the camera here. */
  keep(camera: string): void;
}

const DEGREES_PER_PIXEL = 0.6;
/** The degrees round, and down, that each key turns the camera. */
const TURNS: Record<string, [number, number]> = {
  ArrowLeft: [15, 0],
  ArrowRight: [-15, 0],
  ArrowUp: [0, -10],
  ArrowDown: [0, 10],
};
export function listenForCamera(picture: HTMLElement, target: Target): void {
  let press: { x: number; y: number; isDrag: boolean } | undefined;
  picture.addEventListener("pointerdown", ({ clientX: x, clientY: y, pointerId, button }) => {
    if (button !== 0) return;
    press = { x, y, isDrag: false };
    picture.setPointerCapture(pointerId);
  });
  picture.addEventListener("pointermove", ({ clientX: x, clientY: y, pointerType }) => {
    if (!press) return;
    const across = x - press.x;
    // A finger that moves up or down is scrolling the page.
    const down = pointerType === "touch" ? 0 : y - press.y;
    if (!press.isDrag && Math.hypot(across, down) <= SLOP) return;
    press = { x, y, isDrag: true };
    target.act((player) => player.turnCamera(across * DEGREES_PER_PIXEL, -down * DEGREES_PER_PIXEL));
  });
  picture.addEventListener("lostpointercapture", () => {
    if (press?.isDrag) target.act((player) => target.keep(player.camera()));
    press = undefined;
  });

  picture.addEventListener("keydown", (event) => {
    const turn = TURNS[event.key];
    if (!turn || event.altKey || event.ctrlKey || event.metaKey) return;
    target.act((player) => {
      const before = player.camera();
      player.turnCamera(...turn);
      // Once the camera can tilt no further, the key scrolls the page.
      if (player.camera() === before) return;
      event.preventDefault();
      target.keep(player.camera());
    });
  });
}
