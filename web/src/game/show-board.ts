/** Scrolls to the board and focuses it, after a control far from it has changed the game. */
export function showBoard(): void {
  scrollTo(0, 0);
  document.querySelector<HTMLElement>('.board-layout')?.focus({ preventScroll: true });
}
