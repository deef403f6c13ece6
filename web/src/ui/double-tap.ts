// A first tap often puts another control under the finger: the next row's bin, or a dialog's button.
// The second half of a double tap must not press that one.

const DOUBLE_TAP_MS = 500;
/** How far apart the two halves may land, in pixels. */
const NEAR = 24;
const CONTROLS = 'button, a, summary, label';

interface Tap {
  x: number;
  y: number;
  time: number;
  control: Element | null;
  /** A button that stays in place but changes its words has become another control. */
  name: string;
}

/** The last tap that counted, and the latest press of a finger or a mouse button. */
let first: Tap | undefined;
let press: PointerEvent | undefined;

function tapOf({ clientX: x, clientY: y, timeStamp: time, target }: MouseEvent): Tap {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return { x, y, time, control, name: `${control?.ariaLabel} ${control?.textContent}` };
}

/** Whether the latest press came soon after a tap, and on the same spot. */
export function isSecondPress(): boolean {
  if (!first || !press) return false;
  const delay = press.timeStamp - first.time;
  const distance = Math.hypot(press.clientX - first.x, press.clientY - first.y);
  return delay > 0 && delay < DOUBLE_TAP_MS && distance < NEAR;
}

function tookThePlaceOf({ x, y, control, name }: Tap, tap: Tap): boolean {
  if (!tap.control) return false;
  if (tap.control === control) return tap.name !== name;
  // While the first control is still in its place, the other is a neighbour, such as the next square.
  return document.elementFromPoint(x, y)?.closest(CONTROLS) !== control;
}

/** A control that is drawn again for another subject needs a `key`, or it counts as the same. */
export function guardAgainstDoubleTaps(): void {
  function onPress(event: PointerEvent): void {
    press = event;
  }
  function onClick(event: MouseEvent): void {
    // A click made by the keyboard or by a script has a count of 0.
    if (event.detail === 0) return;
    const tap = tapOf(event);
    // The system counts a mouse's clicks at the user's own pace, but iOS does not count taps.
    const isSecond = press?.pointerType === 'mouse' ? event.detail === 2 : isSecondPress();
    if (first && isSecond && tookThePlaceOf(first, tap)) {
      event.preventDefault();
      event.stopPropagation();
    } else first = tap;
  }
  addEventListener('pointerdown', onPress, { capture: true });
  addEventListener('keydown', () => (press = undefined), { capture: true });
  addEventListener('click', onClick, { capture: true });
}
