// embed/board.js of the app's site: `<flipline-board>` alone.

import { reflectAttributes } from '../../elements/base.ts';
import { FliplineBoard } from '../../elements/board-element.ts';

reflectAttributes(FliplineBoard);
if (!customElements.get('flipline-board')) customElements.define('flipline-board', FliplineBoard);
