/** SGF's `CA[Shift_JIS]`. */
const DECLARED_ENCODING = /(?<![a-z])CA\s*\[\s*([\w.:-]{1,40})\s*\]/gi;

/** The decoder is loaded on demand, as it takes longer to load than a small solve takes to run. */
export async function toText(data: string | Uint8Array): Promise<string> {
  if (typeof data === 'string') return data;
  const { legacyHookDecode, normalizeEncoding, getBOMEncoding } = await import(
    '@exodus/bytes/encoding-browser.js'
  );
  const text = legacyHookDecode(data);
  if (getBOMEncoding(data) || !/\bCA\s*\[\s*(?!utf-?8)/i.test(text)) return text;
  // Each game of an SGF file declares its own encoding. Latin-1 has one character for each byte.
  const games = legacyHookDecode(data, 'latin1').split(/(?<=^|[)\n])(?=\(\s*;\s*(?![BW]\[))/);
  let [start, encoding] = [0, 'utf-8'];
  return games
    .map((game) => {
      const [declared] = game.matchAll(DECLARED_ENCODING);
      const named = declared && normalizeEncoding(declared[1]);
      if (declared) encoding = named && !/utf-16|replacement/.test(named) ? named : 'utf-8';
      start += game.length;
      return legacyHookDecode(data.subarray(start - game.length, start), encoding);
    })
    .join('');
}
