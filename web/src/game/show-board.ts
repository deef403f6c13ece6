/** Brings the user to the board, eyes and keyboard, after a control far from it has changed the game. */
export function showBoard(): void {
  scrollTo(0, 0);
  document.querySelector<HTMLElement>('.board-layout')?.focus({ preventScroll: true });
}
