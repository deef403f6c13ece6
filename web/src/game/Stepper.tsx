import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { Button } from '../ui/Button.tsx';

interface StepperProps {
  /** The number of moves on the board, and in the whole line. */
  at: number;
  length: number;
  onGo: (at: number) => void;
  /** Moves to the variation above (-1) or below (1). */
  onSwitch?: (step: number) => void;
}

/** Buttons and keys that step through a line. */
export function Stepper({ at, length, onGo, onSwitch }: StepperProps): VNode {
  const first = (): void => onGo(0);
  const back = (): void => onGo(Math.max(0, at - 1));
  const forward = (): void => onGo(Math.min(length, at + 1));
  const last = (): void => onGo(length);
  useKeys({
    Home: first,
    ArrowLeft: back,
    ArrowRight: forward,
    End: last,
    ArrowUp: onSwitch && (() => onSwitch(-1)),
    ArrowDown: onSwitch && (() => onSwitch(1)),
  });

  const steps = t().game;
  return (
    <>
      <Button
        iconOnly
        icon={ChevronFirst}
        label={steps.first}
        disabled={at === 0}
        onClick={first}
      />
      <Button iconOnly icon={ChevronLeft} label={steps.back} disabled={at === 0} onClick={back} />
      <Button
        iconOnly
        icon={ChevronRight}
        label={steps.forward}
        disabled={at === length}
        onClick={forward}
      />
      <Button
        iconOnly
        icon={ChevronLast}
        label={steps.last}
        disabled={at === length}
        onClick={last}
      />
    </>
  );
}

/** Handles keys that no control on the page has a use for. */
function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = actions[event.key];
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      const inField = (event.target as Element).closest('input, textarea, select, dialog');
      if (!action || modified || inField || event.defaultPrevented) return;
      event.preventDefault();
      action();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
