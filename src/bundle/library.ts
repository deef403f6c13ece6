// dist/browser/library.js: every entry point in one module, for a page with no build step.
import './beside.ts';

export * from '../analysis/index.ts';
export * from '../assets/index.ts';
export * from '../book/index.ts';
export * from '../diagram/index.ts';
export * from '../engine/index.ts';
export * from '../formats/index.ts';
export * from '../index.ts';
export { balancedOpening, createPlayer } from '../player/index.ts';
export * from '../widget/index.ts';
