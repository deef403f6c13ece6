import { FliplineError } from '../../error.ts';
import type { Player } from '../../player/index.ts';
import {
  BLACK,
  type Color,
  type Game,
  makeScore,
  PASS,
  parseTranscript,
  quote,
  sideName,
  WHITE,
} from '../../rules/index.ts';
import { scoreText } from '../../words/score.ts';
import { drawBoard } from '../output/draw-board.ts';
import { hasColor, paint, print } from '../output/output.ts';
import { startProgress } from '../output/progress.ts';

/** A game in the terminal, and who plays it. */
interface TerminalGame {
  game: Game;
  /** The colours that people play. */
  people: readonly Color[];
  /** Plays the other colour and gives hints. */
  player: Player;
  /** The answer to a prompt, or `undefined` once there will be no more. */
  ask(prompt: string): Promise<string | undefined>;
  signal: AbortSignal;
}

export const HELP = 'Type a square such as f5, or hint, undo, help or quit.';
/** Hints are this good whatever the opponent's level, and take at most this long. */
const HINT = { level: 14, time: 3 };

/** Plays in the terminal until the game ends or the person leaves. */
export async function playInTerminal(terminal: TerminalGame): Promise<void> {
  const { game, people, player, signal } = terminal;
  while (!game.isOver) {
    const side = sideName(game.turn);
    if (game.mustPass) {
      await print(paint('bold', `${side} has no move and passes.`));
      game.play(PASS);
    } else if (!people.includes(game.turn)) {
      if (game.history.length > 0 && process.stdout.isTTY) await showBoard(game, []);
      const { move } = await thinking(player.chooseMove(game, { signal }));
      await print(`${side} plays ${move}.`);
      game.play(move);
    } else {
      await showBoard(game, game.legalMoves());
      if ((await takeTurn(terminal)) === 'quit') return;
    }
  }
  await showBoard(game, []);
  await print(paint('bold', describeResult(game)));
}

/** Asks until the person has changed the board or wants to leave. */
async function takeTurn(terminal: TerminalGame): Promise<'done' | 'quit'> {
  for (;;) {
    const line = await terminal.ask(`${sideName(terminal.game.turn)} to move: `);
    const answer = line?.normalize('NFKC').trim().toLowerCase() ?? 'quit';
    if (['quit', 'q', 'exit'].includes(answer)) return 'quit';
    if (answer === '') continue;

    let reply: string | undefined;
    if (answer === 'help' || answer === '?') reply = HELP;
    else if (answer === 'hint') reply = await hint(terminal);
    else if (answer === 'undo' || answer === 'u') reply = undo(terminal);
    else reply = play(terminal.game, answer);
    if (reply === undefined) return 'done';
    await print(reply);
  }
}

/** Plays what was typed, or says why not. */
function play(game: Game, text: string): string | undefined {
  const move = parseMove(text, game.size);
  if (move === undefined) return `${quote(text)} is not a square.\n${HELP}`;
  const legal = game.legalMoves();
  if (!legal.includes(move)) {
    const fault = move === PASS ? 'You cannot pass while you have a move' : `${move} is not legal`;
    return `${fault}. Choose from ${legal.join(' ')}.`;
  }
  game.play(move);
  return undefined;
}

function parseMove(text: string, size: number): string | undefined {
  try {
    const moves = parseTranscript(text.replace(/^([a-z])\s+/, '$1'), size);
    return moves.length === 1 ? moves[0] : undefined;
  } catch (error) {
    if (error instanceof FliplineError) return undefined;
    throw error;
  }
}

/** Goes back to before a person's last move, or says why not. */
function undo({ game, people }: TerminalGame): string | undefined {
  const last = game.history.findLastIndex((ply) => ply.move !== PASS && people.includes(ply.color));
  if (last < 0) return 'There is no move to take back.';
  while (game.history.length > last) game.undo();
  return undefined;
}

async function hint({ game, player, signal }: TerminalGame): Promise<string> {
  const [best] = (await thinking(player.analyze(game, { ...HINT, moves: 1, signal }))).moves;
  const source = best.kind === 'search' ? `depth ${best.depth}` : best.kind;
  return `Hint: ${best.move} (${scoreText(best)}, ${source}).`;
}

/** Shows that a search is running, until it ends. */
function thinking<T>(search: Promise<T>): Promise<T> {
  const progress = startProgress('Thinking');
  return search.finally(() => progress.stop());
}

async function showBoard(game: Game, legal: string[]): Promise<void> {
  const last = game.history.findLast((ply) => ply.move !== PASS)?.move;
  const counts = ([BLACK, WHITE] as const).map((color) => {
    const letter = hasColor ? '' : ` (${color === BLACK ? 'X' : 'O'})`;
    return `${sideName(color)}${letter} ${game.board.countDiscs(color)}`;
  });
  await print(`\n${drawBoard(game.board, { legal, last })}\n${counts.join(', ')}\n`);
}

function describeResult({ result, discs }: Game): string {
  const count = `${discs.black}-${discs.white}`;
  if (!result?.winner) return `The game is a draw, ${count}.`;
  return `${sideName(result.winner)} wins, ${count} (${makeScore(Math.abs(result.score))}).`;
}
