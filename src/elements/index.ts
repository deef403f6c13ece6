import { FliplineBoard } from './board-element.ts';
import { FliplineGame } from './game-element.ts';

export { setAssetFolder } from '../assets/folder.ts';
export type { MoveDetail } from './base.ts';
export { FliplineBoard } from './board-element.ts';
export { type EndDetail, FliplineGame } from './game-element.ts';

declare global {
  interface HTMLElementTagNameMap {
    'flipline-board': FliplineBoard;
    'flipline-game': FliplineGame;
  }
}

// A server has no registry, and a page may hold two copies of this script.
const registry: CustomElementRegistry | undefined = globalThis.customElements;
if (!registry?.get('flipline-board')) registry?.define('flipline-board', FliplineBoard);
if (!registry?.get('flipline-game')) registry?.define('flipline-game', FliplineGame);
