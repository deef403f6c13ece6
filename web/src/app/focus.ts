/** An element with its neighbours, noted while it is still on the page. */
type Step = [element: Element, next: Element | null, previous: Element | null];

/**
 * A control that removes itself would leave the keyboard at the top of the page. This hands the focus
 * to what stood beside it, or else around it.
 */
export function keepFocusNearby(): void {
  let trail: Step[] = [];
  addEventListener('focusin', ({ target }) => {
    trail = [];
    for (let at = target as Element | null; at && at !== document.body; at = at.parentElement) {
      trail.push([at, at.nextElementSibling, at.previousElementSibling]);
    }
  });

  new MutationObserver(() => {
    const kept = trail.findIndex(([element]) => element.isConnected);
    if (kept < 1 || document.activeElement !== document.body) return;
    const [, next, previous] = trail[kept - 1];
    const heirs = [next, previous, ...trail.slice(kept).map(([element]) => element)];
    const heir = heirs.find((element) => element?.getClientRects().length);
    if (!(heir instanceof HTMLElement)) return;
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
