import { reflectAttributes } from './base.ts';
import { FliplineBoard } from './board-element.ts';
import { FliplineGame } from './game-element.ts';
import { FliplinePuzzle } from './puzzle-element.ts';

export { setAssetFolder } from '../assets/folder.ts';
export type { MoveDetail } from './base.ts';
export { FliplineBoard } from './board-element.ts';
export { type EndDetail, FliplineGame } from './game-element.ts';
export { FliplinePuzzle, type SolvedDetail } from './puzzle-element.ts';

declare global {
  interface HTMLElementTagNameMap {
    'flipline-board': FliplineBoard;
    'flipline-game': FliplineGame;
    'flipline-puzzle': FliplinePuzzle;
  }
}

// A server has no registry, and a page may hold two copies of this script.
const registry: CustomElementRegistry | undefined = globalThis.customElements;
const ELEMENTS = {
  'flipline-board': FliplineBoard,
  'flipline-game': FliplineGame,
  'flipline-puzzle': FliplinePuzzle,
};
for (const [tag, element] of Object.entries(ELEMENTS)) {
  reflectAttributes(element);
  if (!registry?.get(tag)) registry?.define(tag, element);
}
