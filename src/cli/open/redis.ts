import { readdir, readFile } from 'node:fs/promises';
import { PACKAGE_ROOT } from '../../assets/package-root.node.ts';
import { JobError } from '../../jobs/errors.ts';

const ASSETS = new URL('assets/', PACKAGE_ROOT);

/** The shipped weights of every board size, as one. A book always travels with its job. */
export async function readBuiltIn(): Promise<{ weights: Uint8Array }> {
  const names = (await readdir(ASSETS)).filter((name) => name.startsWith('weights')).sort();
  const files = await Promise.all(names.map((name) => readFile(new URL(name, ASSETS))));
  return { weights: Buffer.concat(files) };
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
