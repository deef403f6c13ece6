import { FliplineError } from '../../error.ts';
import type { GameController } from '../../play/controller.ts';
import type { Player } from '../../player/index.ts';
import {
  BLACK,
  type Game,
  PASS,
  parseTranscript,
  quote,
  sideName,
  WHITE,
} from '../../rules/index.ts';
import { GAME_WORDS } from '../../words/game.ts';
import { describeEnding, PLAY_WORDS } from '../../words/play.ts';
import { scoreText } from '../../words/score.ts';
import { drawBoard } from '../output/draw-board.ts';
import { hasColor, paint, print } from '../output/output.ts';
import { startProgress } from '../output/progress.ts';

/** A game in the terminal, and who plays it. */
export interface TerminalGame {
  /** Replaced after each action, so that the caller has the game however it stops. */
  controller: GameController;
  /** Plays the computer's seat and gives hints. */
  player: Player;
  /** The answer to a prompt, or `undefined` once there will be no more. */
  ask(prompt: string): Promise<string | undefined>;
  signal: AbortSignal;
}

export const HELP = 'Type a square such as f5, or hint, undo, resign, help or quit.';
/** Hints are this good whatever the opponent's level, and take at most this long. */
const HINT = { level: 14, time: 3 };
const WORDS = { ...GAME_WORDS.en, ...PLAY_WORDS.en };

/** Plays in the terminal until the game ends or the person leaves. */
export async function playInTerminal(terminal: TerminalGame): Promise<void> {
  for (;;) {
    const { controller, player, signal } = terminal;
    const { game, ending } = controller;
    if (ending) {
      await showBoard(game, []);
      const { black, white } = game.discs;
      return print(paint('bold', `${describeEnding(ending, WORDS)}, ${black}-${white}.`));
    }
    const last = game.history.at(-1);
    if (last?.move === PASS) await print(paint('bold', `${WORDS.passed(sideName(last.color))}.`));
    if (controller.waitingFor === 'computer') {
      if (last && process.stdout.isTTY) await showBoard(game, []);
      const { move } = await thinking(controller.choose(player, 0, signal));
      await print(`${sideName(game.turn)} plays ${move}.`);
      terminal.controller = controller.play(move);
    } else {
      await showBoard(game, game.legalMoves());
      const next = await takeTurn(terminal);
      if (!next) return;
      terminal.controller = next;
    }
  }
}

/** Asks until the person has changed the game, or wants to leave, which gives `undefined`. */
async function takeTurn(terminal: TerminalGame): Promise<GameController | undefined> {
  const { controller } = terminal;
  for (;;) {
    const line = await terminal.ask(`${WORDS.toMove(WORDS.side[controller.turn])}: `);
    const answer = line?.normalize('NFKC').trim().toLowerCase() ?? 'quit';
    if (['quit', 'q', 'exit'].includes(answer)) return undefined;
    if (answer === 'resign') return controller.resign();
    if (answer === 'help' || answer === '?') await print(HELP);
    else if (answer === 'hint') await print(await hint(terminal));
    else if (answer === 'undo' || answer === 'u') {
      if (controller.canUndo) return controller.undo();
      await print('There is no move to take back.');
    } else if (answer !== '') {
      const move = parseMove(answer, controller.game.size);
      const legal = controller.game.legalMoves();
      if (move && legal.includes(move)) return controller.play(move);
      await print(move ? whyNot(move, legal) : `${quote(answer)} is not a square.\n${HELP}`);
    }
  }
}

function whyNot(move: string, legal: string[]): string {
  const fault = move === PASS ? 'You cannot pass while you have a move' : `${move} is not legal`;
  return `${fault}. Choose from ${legal.join(' ')}.`;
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

async function hint({ controller: { game }, player, signal }: TerminalGame): Promise<string> {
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
