import { MAX_GAME_SIZE, MAX_INPUT_SIZE, tooLarge } from '../formats/limits.ts';

/** The longest line that is of any use holds one game. */
const MAX_LINE_LENGTH = MAX_GAME_SIZE;

/**
 * The lines of a text that arrives in chunks, without the empty ones. Of a line that is too long,
 * only enough is kept for `checkLength` to refuse it. One that never ends is an error.
 */
export async function* splitLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let line = '';
  let length = 0;
  for await (const chunk of chunks) {
    for (const [index, part] of chunk.split(/[\r\n]/).entries()) {
      if (index > 0 && line !== '') {
        yield line;
        [line, length] = ['', 0];
      }
      line += part.slice(0, MAX_LINE_LENGTH + 1 - line.length);
      length += part.length;
      if (length > MAX_INPUT_SIZE) throw tooLarge('a line of the input', MAX_LINE_LENGTH);
    }
  }
  if (line !== '') yield line;
}

export function checkLength(line: string): void {
  if (line.length > MAX_LINE_LENGTH) throw tooLarge('the line', MAX_LINE_LENGTH);
}
