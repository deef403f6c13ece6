/** Returns the length of the contents. Rejects if they are corrupt, or more than `target` holds. */
export async function gunzipInto(target: Uint8Array, gzip: Uint8Array): Promise<number> {
  const stream = new Blob([new Uint8Array(gzip)]).stream();
  const reader = stream.pipeThrough(new DecompressionStream('gzip')).getReader();
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    target.set(chunk.value, length);
    length += chunk.value.length;
  }
  return length;
}
