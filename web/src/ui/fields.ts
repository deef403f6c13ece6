/** Whether an event comes from a box that is typed in, which has its own paste and undo. */
export function takesText(target: EventTarget | null): boolean {
  const boxes = 'textarea, input:not([type=radio], [type=checkbox], [type=range])';
  return target instanceof Element && target.matches(boxes);
}
