import type { Kernel } from '../kernel/instance.ts';

/** A game's 60 moves and a line end. */
const LONGEST_LINE = 121;
const LINE_END = 10;

export interface RandomGamesRequest {
  readonly count: number;
  readonly empties: number;
  readonly seed: number;
}

/** A transcript a line, since one text crosses between threads faster than many. */
export function playRandomGames(
  kernel: Kernel,
  memory: WebAssembly.Memory,
  { count, empties, seed }: RandomGamesRequest,
): string {
  const transcript = new Uint8Array(memory.buffer, kernel.TRANSCRIPT.value, LONGEST_LINE);
  const text = new Uint8Array(count * LONGEST_LINE);
  let end = 0;
  for (let games = 0, next = BigInt(seed) << 32n; games < count; next++) {
    const length = kernel.randomGame(next, empties);
    if (length < 0) continue;
    text.set(transcript, end);
    text[end + length] = LINE_END;
    end += length + 1;
    games++;
  }
  return new TextDecoder().decode(text.subarray(0, end - 1));
}
