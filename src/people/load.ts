import { readAsset } from '#read-asset';
import { loadOnce } from '../assets/load-once.ts';
import { EngineError } from '../engine/errors.ts';
import { decodeModel, type Model } from './file.ts';

/** The package's model, read once. After a failure, the next call tries again. */
export const loadModel: () => Promise<Model> = /* @__PURE__ */ loadOnce(async () => {
  try {
    return await decodeModel(await readAsset('people.bin'), 'people.bin');
  } catch (cause) {
    const message = `the model of people did not load: ${(cause as Error).message}`;
    throw new EngineError('load-failed', message, { cause });
  }
});
