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

type Library = typeof import('./library.ts');

function onDemand<Name extends keyof Library>(name: Name): Library[Name] {
  const call = async (...args: unknown[]): Promise<unknown> =>
    Reflect.apply((await import('./library.ts'))[name] as () => unknown, undefined, args);
  return call as Library[Name];
}

export const balancedOpening = onDemand('balancedOpening');
export const createEngine = onDemand('createEngine');
export const createPlayer = onDemand('createPlayer');
export const generatePuzzle = onDemand('generatePuzzle');
export const loadBook = onDemand('loadBook');
export const reviewGame = onDemand('reviewGame');

export const parseGames: Library['parseGames'] = async function* (...args) {
  yield* (await import('./library.ts')).parseGames(...args);
};
