// Pointer and keyboard on the timeline.
import type { Player } from "../engine.ts";

interface Target {
  /** Acts on the engine's player, and draws the result. */
  act(action: (player: Player) => void): void;
  isEditable(): boolean;
  pause(): void;
  toggle(): void;
  swapTo(pattern: string | undefined): void;
}

/** In pixels. Less than this is a tap, and not a drag. */
export const SLOP = 5;

export function listenToPointer(timeline: HTMLElement, target: Target): void {
  let press: { x: number; y: number; isDrag: boolean; isGrab: boolean } | undefined;
  const on = (
    type: `pointer${"down" | "move" | "up" | "cancel" | "leave"}`,
    handle: (event: PointerEvent, player: Player) => void,
  ): void => timeline.addEventListener(type, (event) => target.act((player) => handle(event, player)));

  on("pointerdown", ({ offsetX: x, offsetY: y, pointerId, pointerType, button }, player) => {
    if (button !== 0) return;
    press = { x, y, isDrag: false, isGrab: false };
    timeline.setPointerCapture(pointerId);
    player.deselect();
    player.point(x, y);
    // Grabbing stops the clock, so that the landing does not slide out from under the pointer.
    // A finger on an arc may only mean to scroll, so it takes hold of nothing but a landing.
    if (target.isEditable()) player.grabAt(x, y, pointerType !== "touch");
    press.isGrab = player.isDragging();
  });
  // Otherwise the browser would take a drag from one rail to the other for a scroll.
  timeline.addEventListener("touchmove", (event) => press?.isGrab && event.preventDefault(), { passive: false });
  on("pointermove", ({ offsetX: x, offsetY: y }, player) => {
    if (!press) {
      timeline.style.cursor = player.point(x, y) ? (target.isEditable() ? "grab" : "pointer") : "";
      return;
    }
    press.isDrag ||= Math.hypot(x - press.x, y - press.y) > SLOP;
    if (!press.isDrag) return;
    if (player.isDragging()) player.point(x, y);
    else player.pan(x - press.x);
    press.x = x;
  });
  on("pointerup", (_, player) => {
    press = undefined;
    target.swapTo(player.release());
  });
  on("pointercancel", (_, player) => {
    press = undefined;
    player.deselect();
  });
  // A finger leaves as soon as it lifts, and what it tapped should stay lit.
  on("pointerleave", ({ pointerType }, player) => pointerType === "touch" || player.deselect());
}

export function listenToKeys(timeline: HTMLElement, target: Target): void {
  const select = (forward: boolean) => (player: Player) => {
    target.pause();
    player.selectNext(forward);
  };
  const keys: Record<string, (player: Player) => void> = {
    ArrowRight: select(true),
    ArrowLeft: select(false),
    Home: (player) => player.selectBeat(0),
    Escape: (player) => player.deselect(),
    " ": () => target.toggle(),
    Enter(player) {
      if (player.isDragging()) target.swapTo(player.release());
      else if (target.isEditable()) player.grabSelected();
    },
  };
  timeline.addEventListener("keydown", (event) => {
    const action = keys[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    target.act(action);
  });
  timeline.addEventListener("blur", () => target.act((player) => player.deselect()));
}
