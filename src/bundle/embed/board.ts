// embed/board.js of the app's site: `<flipline-board>` alone.
import { FliplineBoard } from '../../elements/board-element.ts';

if (!customElements.get('flipline-board')) customElements.define('flipline-board', FliplineBoard);
