// What dist/browser/flipline.js has at once: the elements, and as much of the library as costs a
// page of boards next to nothing. scripts/build-browser.js adds the functions that load on demand.
import './set-asset-folder.ts';

export { BookError } from '../book/errors.ts';
export * from '../elements/index.ts';
export { EngineError } from '../engine/errors.ts';
export { DEFAULT_LEVEL, MAX_LEVEL, MIN_LEVEL } from '../engine/levels.ts';
export { FormatError } from '../formats/errors.ts';
export { toGame, toRecord } from '../formats/record/record.ts';
export * from '../index.ts';
export * from '../widget/index.ts';
