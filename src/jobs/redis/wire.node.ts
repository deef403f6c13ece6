import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type { ReadBuiltIn } from '../job.ts';

/** Every key starts with this, so the server can be shared with other programs. */
const PREFIX = 'flipline';

/** Checking the server's version takes `INFO`, which a user without admin rights may be denied. */
export const QUEUE_OPTIONS = { prefix: PREFIX, skipVersionCheck: true };

/** The version is in the name, so that a worker of another version takes nothing. */
export function queueName(job: { name: string; version: number }): string {
  return `${job.name}-v${job.version}`;
}

/** Holds a shared file's bytes. */
export function fileKey(checksum: string): string {
  return `${PREFIX}:file:${checksum}`;
}

/** Exists while a batch's sender still wants its results. */
export function leaseKey(batch: string): string {
  return `${PREFIX}:batch:${batch}`;
}

/** Exists while a worker serves a queue. Listing the server's clients would need admin rights. */
export function heartbeatKey(queue: string): string {
  return `${PREFIX}:heartbeat:${queue}`;
}

export function checksumOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** The checksums of the built-in files that a job will use, if it uses any. */
export async function builtInChecksums(
  read: ReadBuiltIn | undefined,
  isUsed: (role: string) => boolean,
): Promise<Payload['builtIn']> {
  const used = Object.entries((await read?.()) ?? {}).filter(([role]) => isUsed(role));
  if (used.length === 0) return undefined;
  return Object.fromEntries(used.map(([role, bytes]) => [role, checksumOf(bytes)]));
}

const Checksums = v.record(
  v.pipe(v.string(), v.regex(/^\w+$/)),
  v.pipe(v.string(), v.hash(['sha256'])),
);

/** What a worker is sent. The job's own schema checks `input`. */
export const Payload = v.strictObject({
  batch: v.pipe(v.string(), v.uuid()),
  /** The checksum of each shared file, by its role. */
  files: Checksums,
  /** The same for what the sender has built in. These do not travel: the worker's must be equal. */
  builtIn: v.optional(Checksums),
  hash: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  input: v.unknown(),
});
export type Payload = v.InferOutput<typeof Payload>;

/** What a worker answers. `dropped` means that the lease or a file was gone, so nothing was done. */
export type Reply<Output = unknown> =
  | { kind: 'done'; output: Output }
  | { kind: 'refused'; code: string; message: string }
  | { kind: 'dropped' };
