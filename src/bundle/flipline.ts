// dist/browser/flipline.js: the elements, and as much of the library as costs a page of boards
// next to nothing. A function that is awaited anyway fetches the rest when it is first called.
import './beside.ts';

export { BookError } from '../book/errors.ts';
export * from '../diagram/index.ts';
export * from '../elements/index.ts';
export { EngineError } from '../engine/errors.ts';
export { DEFAULT_LEVEL, MAX_LEVEL, MIN_LEVEL } from '../engine/levels.ts';
export { FormatError } from '../formats/errors.ts';
export { toGame, toRecord } from '../formats/record.ts';
export * from '../index.ts';
export * from '../widget/index.ts';

type Awaits = (...args: never[]) => Promise<unknown>;

function onDemand<Name extends string, Module extends Record<Name, Awaits>>(
  name: Name,
  load: () => Promise<Module>,
): Module[Name] {
  const call: Awaits = async (...args) => (await load())[name](...args);
  return call as Module[Name];
}

export const createEngine = onDemand('createEngine', () => import('../engine/index.ts'));
export const loadBook = onDemand('loadBook', () => import('../book/index.ts'));
export const createPlayer = onDemand('createPlayer', () => import('../player/index.ts'));
export const balancedOpening = onDemand('balancedOpening', () => import('../player/index.ts'));
export const reviewGame = onDemand('reviewGame', () => import('../analysis/index.ts'));
export const generatePuzzle = onDemand('generatePuzzle', () => import('../analysis/index.ts'));

export const parseGames: typeof import('../formats/index.ts').parseGames = async function* (
  ...args
) {
  yield* (await import('../formats/index.ts')).parseGames(...args);
};
