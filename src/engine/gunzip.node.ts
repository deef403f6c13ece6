import { gunzipSync } from 'node:zlib';

/** As in gunzip.ts. Node's streams would take several times as long, at every start. */
export async function gunzipInto(target: Uint8Array, gzip: Uint8Array): Promise<number> {
  const contents = gunzipSync(gzip, { maxOutputLength: target.length, chunkSize: 2 ** 20 });
  target.set(contents);
  return contents.length;
}
