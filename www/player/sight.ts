// Tells elements when they come into sight and leave it, with one observer for each document.

type Listener = (isInSight: boolean) => void;

const observers = new WeakMap<Document, IntersectionObserver>();
const listeners = new WeakMap<Element, Listener>();

function report(entries: IntersectionObserverEntry[]): void {
  for (const { target, isIntersecting } of entries) listeners.get(target)?.(isIntersecting);
}

/** Gives the function that stops the watching. */
export function watchSight(element: Element, listener: Listener): () => void {
  const view = element.ownerDocument.defaultView ?? window;
  const observer = observers.get(view.document) ?? new view.IntersectionObserver(report);
  observers.set(view.document, observer);
  listeners.set(element, listener);
  observer.observe(element);
  return () => {
    observer.unobserve(element);
    listeners.delete(element);
  };
}
