import { FliplineError } from '../error.ts';
import type { Limits, Player } from '../player/index.ts';

/** A line that cannot be carried out. It is answered, and the session goes on. */
export class ProtocolError extends FliplineError<'bad-command'> {
  constructor(message: string) {
    super('bad-command', message);
  }
}

/** An engine's side of a line protocol. */
export interface Session {
  /** Milliseconds that searches may go on after a script's `quit`. Default: until they are done. */
  readonly patience?: number;
  /** Whether this line ends the session. */
  ends(line: string): boolean;
  /** Whether this line cuts short the searches asked for before it. */
  interrupts(line: string): boolean;
  /** Carries out one line. Once `hurry` is aborted it should answer with what it has. */
  run(line: string, hurry: AbortSignal): Promise<void>;
}

/** Input that ends this soon after it began is a script, not a controller that waits for answers. */
const SCRIPT_MILLISECONDS = 20;
/** With so many lines waiting for their turn, reading waits too. */
const MOST_UNANSWERED = 256;

/** What either protocol needs to serve. */
export interface ServerOptions {
  player: Player;
  /** How hard to think, where the user has said so. */
  limits: Limits;
  /** Rejects with a `FliplineError` if the player's book or weights are for another board. */
  checkSize?(size: number): Promise<void>;
  /** Sends text to the controller. */
  write(text: string): void;
}

/**
 * Runs each line in order, but goes on reading during a search so that a line can cut it short.
 * Resolves when the input has ended and all of it is answered.
 */
export function serve(session: Session, lines: AsyncIterable<string>): Promise<void> {
  let hurry = new AbortController();
  let queue = Promise.resolve();
  let unanswered = 0;
  let conversing = false;
  let deadline: ReturnType<typeof setTimeout> | undefined;

  // When the input ends, a live controller's running search is stopped. A script sends all its lines
  // at once and still wants their answers, so its searches go on.
  function leave(patience?: number): void {
    if (conversing && unanswered === 1) hurry.abort();
    else if (patience !== undefined) deadline = setTimeout(() => hurry.abort(), patience);
  }

  async function read(fail: (error: unknown) => void): Promise<void> {
    for await (const line of lines) {
      if (!conversing) setTimeout(() => (conversing = true), SCRIPT_MILLISECONDS);
      const isLast = session.ends(line);
      if (isLast) leave(session.patience);
      if (session.interrupts(line)) {
        hurry.abort();
        hurry = new AbortController();
      }
      const { signal } = hurry;
      unanswered++;
      queue = queue.then(() => session.run(line, signal)).finally(() => unanswered--);
      queue.catch(fail);
      if (isLast) return queue;
      if (unanswered === MOST_UNANSWERED) await queue;
    }
    leave();
    return queue;
  }

  const served = new Promise<void>((resolve, reject) => read(reject).then(resolve, reject));
  return served.finally(() => clearTimeout(deadline));
}
