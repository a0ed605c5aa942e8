// When the element that has the keyboard's focus is removed, a browser starts again at the page's top.

/** An element of the same kind, with the same id or text. */
function twinOf(lost: HTMLElement, holder: HTMLElement): HTMLElement | undefined {
  return [...holder.querySelectorAll<HTMLElement>(lost.tagName)].find((other) =>
    lost.id ? other.id === lost.id : lost.textContent && other.textContent === lost.textContent,
  );
}

function tryFocus(element: HTMLElement): boolean {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}

/** Hands the focus on to the lost element's twin, or else to the nearest part of the page that held it. */
export function keepFocus(root: HTMLElement): void {
  /** The element with the focus, and then all that hold it. */
  let path: HTMLElement[] = [];
  root.addEventListener('focusin', (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    const [lost, ...holders] = path;
    if (!lost || lost.isConnected || document.activeElement !== document.body) return;
    const left = holders.filter((holder) => holder.isConnected);
    const twin = twinOf(lost, left[0]);
    [...(twin ? [twin] : []), ...left].some(tryFocus);
  }).observe(root, { childList: true, subtree: true });
}
