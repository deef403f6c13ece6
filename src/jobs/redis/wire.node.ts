import { createHash } from 'node:crypto';
import * as v from 'valibot';

/** Every key starts with this, so the server can be shared with other programs. */
export const PREFIX = 'flipline';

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

export function checksumOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** What a worker is sent. The job's own schema checks `input`. */
export const Payload = v.strictObject({
  batch: v.pipe(v.string(), v.uuid()),
  /** The checksum of each shared file, by its role. */
  files: v.record(v.pipe(v.string(), v.regex(/^\w+$/)), v.pipe(v.string(), v.hash(['sha256']))),
  hash: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  input: v.unknown(),
});
export type Payload = v.InferOutput<typeof Payload>;

/** What a worker answers. `dropped` means that the lease or a file was gone, so nothing was done. */
export type Reply<Output = unknown> =
  | { kind: 'done'; output: Output }
  | { kind: 'refused'; code: string; message: string }
  | { kind: 'dropped' };
