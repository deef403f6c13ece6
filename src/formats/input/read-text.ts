import { type Entries, type Entry, FormatError, toFormatError, type Warn } from '../errors.ts';
import type { TextFormat, TextSource } from '../text.ts';
import { mine } from './claim.ts';
import { claimText } from './detect.ts';
import type { OpenedInput } from './inputs.ts';

/** Signs of another encoding: the replacement character, UTF-16's zero bytes, and JIS's escape. */
const NOT_UTF8 = ['\uFFFD', '\0', '\u001b$B'];

interface TextOptions extends Pick<TextSource, 'warn' | 'defaultSide'> {
  /** The format, for a part of an input whose format is known already. */
  readonly format?: TextFormat;
}

/** The entries of a text, by the reader that claims it. */
export async function readText(
  { file, optional }: Omit<OpenedInput, 'data'>,
  raw: string,
  { warn, defaultSide, format }: TextOptions,
): Promise<Entries> {
  // Text from a chat or a forum comes in a Markdown fence.
  const text = raw.replace(/\r+\n?/g, '\n').replace(/^```\w*$/gm, '');
  const isUtf8 = !NOT_UTF8.some((sign) => text.includes(sign));
  const claim = format ? mine(format) : claimText(text);
  if (claim.verdict === 'mine') {
    const doubt = 'some characters are not UTF-8, so names and marks may be wrong';
    if (!isUtf8) warn('not-utf8', { file }, `${doubt}: save the file as UTF-8`);
    return claim.value.read({ file, text, offset: claim.value.offset, warn, defaultSide });
  }
  const reason = /\S/.test(text) ? 'this is no game or position in a known format' : 'it is empty';
  let error = claim.verdict === 'broken' ? claim.error : new FormatError('unknown-format', reason);
  if (!isUtf8 && error.code === 'unknown-format') {
    const cause = 'this is not UTF-8 text, nor a known binary file: save text as UTF-8';
    error = new FormatError(error.code, cause);
  }
  return refuse({ file, optional }, error, warn, error.code !== 'link-without-moves');
}

/** An input that holds no games is an error or, if it was only found in a folder, may be skipped. */
export function refuse(
  { file, optional }: Omit<OpenedInput, 'data'>,
  error: FormatError,
  warn: Warn,
  maySkip: boolean,
): Entry[] {
  if (!optional || !maySkip) return [toFormatError(error, { file })];
  warn('skipped-file', { file }, `skipped: ${error.reason}`);
  return [];
}
