import { startEngine } from './engine.ts';
import { webPlatform } from './loading/platform.web.ts';
import type { Engine, EngineOptions } from './types.ts';

export { EngineError, type EngineErrorCode } from './errors.ts';
export { DEFAULT_LEVEL, MAX_LEVEL, MIN_LEVEL } from './levels.ts';
export type * from './types.ts';

/** Starts an engine, with threads and a table of its own. */
export function createEngine(options: EngineOptions = {}): Promise<Engine> {
  return startEngine(webPlatform, options);
}
