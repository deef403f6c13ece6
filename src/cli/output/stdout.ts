import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';

const STDOUT = 1;

/** Node's own stream to a file takes a short write, as on a full disk, for success. */
const toFile = new Writable({
  write(chunk, _encoding, done): void {
    let failure: Error | undefined;
    try {
      writeFileSync(STDOUT, chunk);
    } catch (error) {
      failure = error as Error;
    }
    done(failure);
  },
});

/** Standard output. Write results to this, and not to `process.stdout`. */
export const stdout: Writable = fstatSync(STDOUT).isFile() ? toFile : process.stdout;
