// A run's folder. `run.json` is written last and names every file that it needs, so a kill at any
// moment leaves the previous checkpoint whole.

import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import { type ContainerKind, pack, unpack } from '../engine/weights/container.ts';
import { renameWhenFree, replaceFile } from '../write.node.ts';
import { TrainingError } from './errors.ts';
import type { Learner } from './learner.node.ts';
import { makeRun, parseRun, type Run } from './run.ts';
import { SAMPLE_BYTES } from './samples.ts';

const RUN = 'run.json';
const WEIGHTS = 'weights.bin';
const LOCK = 'run.lock';
/**
 * The holder of the lock changes files only through a folder whose name starts so. The next holder
 * removes that folder, so a process that was suspended until its lock lapsed can change nothing.
 */
const DRAFTS = 'run.drafts-';
const MODEL_FILE: ContainerKind = { mark: 'FLPM', version: 1, noun: 'model file' };
const SAMPLES_FILE: ContainerKind = { mark: 'FLPS', version: 1, noun: 'samples file' };
/** With a number after it, the name is that of a draft that a kill of version 0.1.0 left behind. */
const OWN_FILE = /^(model|samples)-\d+\.bin(\.\d+)?$/;

export class Folder {
  readonly path: string;
  readonly weightsPath: string;
  #drafts?: string;

  constructor(path: string) {
    this.path = path;
    this.weightsPath = join(path, WEIGHTS);
  }

  /** Keeps other processes out. Returns the function that lets them in again. */
  async lock(): Promise<() => Promise<void>> {
    await mkdir(this.path, { recursive: true });
    const release = await this.#takeLock();
    for (const name of await readdir(this.path)) {
      if (name.startsWith(DRAFTS)) await rm(join(this.path, name), { recursive: true });
    }
    const drafts = await mkdtemp(join(this.path, DRAFTS));
    this.#drafts = drafts;
    return async () => {
      if (!existsSync(drafts)) return;
      await rm(drafts, { recursive: true });
      // It fails only if someone has removed the lock already.
      await release().catch(() => {});
    };
  }

  async #takeLock(): Promise<() => Promise<void>> {
    try {
      // The lock of a run that was killed goes stale within the time that the retries take.
      const retries = { retries: 14, factor: 1, minTimeout: 500 };
      const lockfilePath = join(this.path, LOCK);
      return await lockfile.lock(this.path, {
        lockfilePath,
        stale: 5000,
        retries,
        onCompromised() {},
      });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      throw new TrainingError('busy', `${this.path}: another process is training here`);
    }
  }

  /** The run that the folder holds, or `undefined` if it is free for a new one. */
  async readRun(): Promise<Run | undefined> {
    const names = await readdir(this.path);
    if (!names.includes(RUN)) {
      const taken = names.find((name) => name === WEIGHTS || OWN_FILE.test(name));
      if (taken === undefined) return undefined;
      throw new TrainingError(
        'other-run',
        `${this.path} already holds ${taken}: use another folder`,
      );
    }
    const path = join(this.path, RUN);
    return parseRun(new TextDecoder().decode(await readFile(path)), path);
  }

  async restore(run: Run, learner: Learner): Promise<void> {
    const { model, rounded } = learner;
    const both = new Uint8Array(model.length + rounded.length);
    await this.#read(MODEL_FILE, `model-${run.played}.bin`, both);
    model.set(both.subarray(0, model.length));
    rounded.set(both.subarray(model.length));
    await this.readSamples(run, learner);
  }

  /** Adds the games that the run remembers to the learner's. */
  async readSamples(run: Run, learner: Learner): Promise<void> {
    for (const { played, samples } of run.generations) {
      await this.#read(
        SAMPLES_FILE,
        `samples-${played}.bin`,
        learner.append(samples * SAMPLE_BYTES),
      );
    }
  }

  async writeSamples(played: number, samples: Uint8Array): Promise<void> {
    await this.#write(`samples-${played}.bin`, await pack(SAMPLES_FILE, samples));
  }

  async writeRun(run: Run): Promise<void> {
    await this.#write(RUN, makeRun(run));
  }

  async checkpoint(run: Run, learner: Learner): Promise<void> {
    const model = `model-${run.played}.bin`;
    await this.#write(
      model,
      await pack(MODEL_FILE, Buffer.concat([learner.model, learner.rounded])),
    );
    await this.#write(WEIGHTS, await learner.weightsFile());
    await this.writeRun(run);
    const needed = [model, ...run.generations.map(({ played }) => `samples-${played}.bin`)];
    for (const name of await readdir(this.path)) {
      if (OWN_FILE.test(name) && !needed.includes(name)) await this.#remove(name);
    }
  }

  async #read(kind: ContainerKind, name: string, target: Uint8Array): Promise<void> {
    const path = join(this.path, name);
    await unpack(kind, await readFile(path), path, target);
  }

  #write(name: string, contents: Uint8Array | string): Promise<void> {
    return this.#change(name, async (path, draft) => {
      await replaceFile(draft, contents);
      await renameWhenFree(draft, path);
    });
  }

  #remove(name: string): Promise<void> {
    return this.#change(name, async (path, draft) => {
      await renameWhenFree(path, draft);
      await rm(draft);
    });
  }

  async #change(name: string, how: (path: string, draft: string) => Promise<void>): Promise<void> {
    const path = join(this.path, name);
    const drafts = this.#drafts;
    if (drafts === undefined) throw new Error('the folder must be locked first');
    try {
      await how(path, join(drafts, name));
    } catch (error) {
      if (existsSync(drafts)) throw Object.assign(error as Error, { path });
      const cause = 'this run lost its lock, and another has used the folder since';
      throw new TrainingError('busy', `${this.path}: ${cause}`);
    }
  }
}
