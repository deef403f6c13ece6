import { NETWORKS } from '../../assets/manifest.ts';
import { readAsset } from '../../assets/read.node.ts';
import { JobError } from '../../jobs/errors.ts';

/** The shipped weights of every size, joined, so that sender and worker can compare checksums. */
export async function readBuiltIn(): Promise<{ weights: Uint8Array }> {
  const names = NETWORKS.flatMap(({ weights }) => weights ?? []).sort();
  return { weights: Buffer.concat(await Promise.all(names.map(readAsset))) };
}

/** Awaits the import of a module that needs the optional packages, and says how to get them. */
export async function needingBullmq<Module>(loading: Promise<Module>): Promise<Module> {
  try {
    return await loading;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    throw new JobError(
      'missing-package',
      '--redis needs two more packages beside flipline: npm install bullmq@6 ioredis@6',
      { cause },
    );
  }
}
