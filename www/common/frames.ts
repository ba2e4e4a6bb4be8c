// One animation loop for everything on the page. It stops when nothing asks for a frame.

/** Is given the seconds since its last frame, and returns whether it wants another. */
type Animation = (seconds: number) => boolean;

/** After a stall or a hidden tab, motion resumes where it was. */
const LONGEST_FRAME = 0.1;

/** Each with the time of its last frame, if it has had one. */
const animations = new Map<Animation, number | undefined>();
let isScheduled = false;

function tick(now: number): void {
  isScheduled = false;
  for (const [animation, last = now] of [...animations]) {
    animations.delete(animation);
    if (animation(Math.min((now - last) / 1000, LONGEST_FRAME))) {
      requestFrame(animation);
      animations.set(animation, now);
    }
  }
}

export function requestFrame(animation: Animation): void {
  if (!animations.has(animation)) animations.set(animation, undefined);
  if (!isScheduled) requestAnimationFrame(tick);
  isScheduled = true;
}

/** Changes the page once every canvas has been drawn. Text on a canvas would otherwise wait for the new styles. */
export const afterDrawing = (change: () => void): void => queueMicrotask(change);
