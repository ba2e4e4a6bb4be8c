// One animation loop for everything on the page. It stops when nothing asks for a frame.

/** Is given the seconds since its last frame, and returns whether it wants another. */
type Animation = (seconds: number) => boolean;

/** After a stall or a hidden tab, motion resumes where it was. */
const LONGEST_FRAME = 0.1;
/** An animation whose frames take longer than this many milliseconds rests between them, for a multiple of that time. */
const HEAVY_MS = 6;
const REST_PER_WORK = 3;

/** The time of an animation's last frame, and what its frames have been costing, in milliseconds. */
interface Pace {
  last?: number;
  cost: number;
}

const animations = new Map<Animation, Pace>();
let isScheduled = false;

function tick(now: number): void {
  isScheduled = false;
  for (const [animation, { last = now, cost }] of [...animations]) {
    const rest = cost > HEAVY_MS ? cost * (1 + REST_PER_WORK) : 0;
    if (now - last < rest) {
      requestFrame(animation);
      continue;
    }
    animations.delete(animation);
    const started = performance.now();
    if (!animation(Math.min((now - last) / 1000, LONGEST_FRAME + rest / 1000))) continue;
    requestFrame(animation);
    // An average, so that one slow frame does not make a light animation stutter.
    animations.set(animation, {
      last: now,
      cost: 0.8 * cost + 0.2 * Math.min(performance.now() - started, 2 * cost + 20),
    });
  }
}

export function requestFrame(animation: Animation): void {
  if (!animations.has(animation)) animations.set(animation, { cost: 0 });
  if (!isScheduled) requestAnimationFrame(tick);
  isScheduled = true;
}

/** Changes the page once every canvas has been drawn. Text on a canvas would otherwise wait for the new styles. */
export const afterDrawing = (change: () => void): void => queueMicrotask(change);

/** Waits until the next frame is on the screen. */
export const afterNextFrame = (action: () => void): number => requestAnimationFrame(() => setTimeout(action));
