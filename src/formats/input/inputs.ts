import { checkArgument } from '../../arguments.ts';
import { CONTENT } from '../arguments.ts';
import { FormatError } from '../errors.ts';
import { MAX_INPUT_SIZE, tooLarge } from '../limits.ts';

type Content = string | Uint8Array | ArrayBuffer | Blob;

/** An input with a name for its errors. */
export interface NamedInput {
  readonly name?: string;
  /** A function is called when the input's turn comes, and may be called twice. */
  readonly data: Content | (() => Promise<Content>);
  /** Makes it a warning, not an error, if this is in no known format: for a file found in a folder. */
  readonly optional?: boolean;
}

/** Text, bytes, a browser's `File`, or any of them with a name. */
export type GameInput = Content | NamedInput;

export interface OpenedInput {
  readonly file?: string;
  readonly data: string | Uint8Array | FormatError;
  readonly optional?: boolean;
}

/** A zip may hold zips, such as one for each year, but those may hold no more. */
const MAX_ZIP_NESTING = 2;

/** A part that only a workbook or a document has: Microsoft's, OpenDocument's or Apple's. */
const OFFICE_PART = /^(?:\[Content_Types\]\.xml|META-INF\/manifest\.xml|Index\/Document\.iwa)$/;
/** Each input's content, one at a time, with every zip archive replaced by its files. */
export async function* openInputs(inputs: readonly GameInput[]): AsyncGenerator<OpenedInput> {
  for (const input of inputs) {
    const isNamed = typeof input === 'object' && 'data' in input;
    const name = input instanceof File ? input.name : undefined;
    yield* open(isNamed ? input : { name, data: input }, { left: MAX_INPUT_SIZE }, 0);
  }
}

async function* open(
  { name: file, data, optional }: NamedInput,
  budget: { left: number },
  nesting: number,
): AsyncGenerator<OpenedInput> {
  try {
    const content = await load(typeof data === 'function' ? await data() : data);
    if (typeof content !== 'string' && isOldOfficeFile(content)) throw officeFile();
    if (typeof content === 'string' || !isZip(content)) {
      yield { file, data: content, optional };
      return;
    }
    if (nesting === MAX_ZIP_NESTING) {
      throw new FormatError('too-large', `archives are nested more than ${MAX_ZIP_NESTING} deep`);
    }
    const { listZip } = await import('./zip.ts');
    const members = listZip(content, budget);
    if (members.some(({ name }) => OFFICE_PART.test(name))) throw officeFile();
    for (const member of members) {
      const name = file ? `${file}/${member.name}` : member.name;
      yield* open({ name, data: member.read, optional: true }, budget, nesting + 1);
    }
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    yield { file, data: new FormatError(error.code, error.reason, { file }), optional };
  }
}

async function load(content: Content): Promise<string | Uint8Array> {
  checkArgument('data', content, CONTENT);
  if (typeof content === 'string') checkFileSize(content.length);
  else checkFileSize('size' in content ? content.size : content.byteLength);
  if (typeof content === 'string' || ArrayBuffer.isView(content)) return content;
  return new Uint8Array('size' in content ? await content.arrayBuffer() : content);
}

export function checkFileSize(size: number): void {
  if (size > MAX_INPUT_SIZE) throw tooLarge('the file', MAX_INPUT_SIZE);
}

function isZip(bytes: Uint8Array): boolean {
  // "PK", then the mark of a first file or of an empty archive.
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

function isOldOfficeFile(bytes: Uint8Array): boolean {
  return [0xd0, 0xcf, 0x11, 0xe0].every((byte, index) => bytes[index] === byte);
}

function officeFile(): FormatError {
  const advice = 'save a table as CSV, or anything else as plain text';
  return new FormatError('unknown-format', `this is a workbook or a document: ${advice}`);
}
