// Scrolling, so that the result of a tap is on the screen.

/** The link within the page that has just been pressed. */
let followed: Element | undefined;

/** For links within the page, and for folds. */
export function keepResultsInSight(): void {
  document.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
    const link = (target as Element).closest("a[href^='#']");
    if (link && !(ctrlKey || metaKey || shiftKey)) followed = link;
    const fold = (target as Element).closest("summary")?.parentElement;
    if (fold) requestAnimationFrame(() => showStartOf(fold as HTMLDetailsElement));
  });
}

function showStartOf(fold: HTMLDetailsElement): void {
  const LEAST_ROOM = 200;
  if (fold.open && innerHeight - fold.getBoundingClientRect().top < LEAST_ROOM)
    fold.scrollIntoView({ block: "nearest" });
}

/** What to do once a link has led to a tab. Back and Forward get nothing, and keep their place. */
export function takeFollowedLink(): ((section: HTMLElement) => void) | undefined {
  const link = followed;
  followed = undefined;
  if (!link) return undefined;
  return (section) => {
    scrollTo(0, 0);
    // A link in a tab is now hidden, and the keyboard needs somewhere to be.
    if (link.closest("nav, header")) return;
    section.tabIndex = -1;
    section.focus({ preventScroll: true });
  };
}

/** When one of these controls is tapped while the top of the picture is above the screen, it scrolls back to `top`. */
export function scrollBackOnTap(section: HTMLElement, controls: string, picture: Element, top: Element): void {
  const scrollBack = ({ target, type }: Event): void => {
    const control = (target as Element).closest(controls);
    // A list of choices has no result until one is chosen.
    if (!control || control.matches("button") !== (type === "click")) return;
    if (!matchMedia("(pointer: coarse)").matches || picture.getBoundingClientRect().top >= 0) return;
    requestAnimationFrame(() => top.scrollIntoView());
  };
  // While capturing, the control is still in the page.
  for (const type of ["click", "change"]) section.addEventListener(type, scrollBack, { capture: true });
}
