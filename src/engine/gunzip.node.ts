import { constants, gunzipSync } from 'node:zlib';

/** As in gunzip.ts. Node's streams would take several times as long, at every start. */
export async function gunzipInto(target: Uint8Array, gzip: Uint8Array): Promise<number> {
  // One chunk holds it all, so that none are joined.
  const chunkSize = Math.max(target.length + 1, constants.Z_MIN_CHUNK);
  const contents = gunzipSync(gzip, { maxOutputLength: target.length, chunkSize });
  target.set(contents);
  return contents.length;
}
