import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { gunzipAhead, gunzipInto } from '../../src/engine/weights/gunzip.node.ts';

test.each(['ahead', 'other'])(
  'unpacking ahead leaves the contents of "%s" as they are',
  async (text) => {
    const target = Buffer.alloc(5);
    gunzipAhead(gzipSync('ahead'));
    expect(await gunzipInto(target, gzipSync(text))).toBe(5);
    expect(target.toString()).toBe(text);
  },
);

test('contents that were unpacked ahead must still fit', async () => {
  gunzipAhead(gzipSync('ahead'));
  await expect(gunzipInto(Buffer.alloc(4), gzipSync('ahead'))).rejects.toThrow(RangeError);
});
