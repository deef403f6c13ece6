import { readAsset } from '#read-asset';
import { EngineError } from '../engine/errors.ts';
import { decodeModel, type Model } from './file.ts';

let shipped: Promise<Model> | undefined;

/** The package's model, read once. After a failure, the next call tries again. */
export function loadModel(): Promise<Model> {
  shipped ??= readAsset('people.bin')
    .then((file) => decodeModel(file, 'people.bin'))
    .catch((cause: Error) => {
      shipped = undefined;
      const message = `the model of people did not load: ${cause.message}`;
      throw new EngineError('load-failed', message, { cause });
    });
  return shipped;
}
