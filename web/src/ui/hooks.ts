import { effect } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { scrollToStart } from './scroll.ts';

/**
 * Runs a screen's effect while the screen is shown. Unlike `useSignalEffect` it cleans up at the
 * very moment of a change, so that a search is stopped before it can answer for the old position.
 */
export function useWhileShown(run: () => (() => void) | undefined): void {
  useLayoutEffect(() => effect(run), [run]);
}

/** Starts a new view at its top, and gives it the focus if the control that opened it has gone. */
export function useArrival(): RefObject<HTMLDivElement | null> {
  const view = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scrollToStart();
    const lost =
      document.activeElement === document.body && navigator.userActivation?.hasBeenActive;
    if (lost) view.current?.focus({ preventScroll: true });
  }, []);
  return view;
}
