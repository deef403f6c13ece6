import { constants, gunzipSync } from 'node:zlib';

let ahead: { gzip: Buffer; contents: Buffer } | undefined;

function gunzipUpTo(most: number, gzip: Uint8Array): Buffer {
  // A chunk as large as the whole output saves joining chunks, which would copy it.
  const chunkSize = Math.max(most + 1, constants.Z_MIN_CHUNK);
  return gunzipSync(gzip, { maxOutputLength: most, chunkSize });
}

/** Unpacks a stream early. The next `gunzipInto` uses the result if it gets the same stream. */
export function gunzipAhead(gzip: Buffer): void {
  // A stream ends with the length of its contents.
  ahead = { gzip, contents: gunzipUpTo(gzip.readUInt32LE(gzip.length - 4), gzip) };
}

/** As in gunzip.ts. Node's streams would take several times as long, at every start. */
export async function gunzipInto(target: Uint8Array, gzip: Uint8Array): Promise<number> {
  const ready = ahead?.gzip.equals(gzip) ? ahead.contents : undefined;
  ahead = undefined;
  const contents = ready ?? gunzipUpTo(target.length, gzip);
  target.set(contents);
  return contents.length;
}
