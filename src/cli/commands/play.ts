import { once } from 'node:events';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { toGame } from '../../formats/index.ts';
import { GameController, type Seat } from '../../play/index.ts';
import type { Player } from '../../player/index.ts';
import { splitLines } from '../../protocols/lines.ts';
import { BLACK, BOARD_SIZES, type Color, Game, splitTranscript, WHITE } from '../../rules/index.ts';
import { stopSignal } from '../exit.ts';
import { addFlags, type Flags, PLAY_FLAGS } from '../flags/flags.ts';
import { boardSize } from '../flags/numbers.ts';
import { readOneGame } from '../input/input.ts';
import { checkSize, withPlayer } from '../open/player.ts';
import { print, printable } from '../output/output.ts';
import { HELP, playInTerminal, type TerminalGame } from '../tasks/terminal-game.ts';

interface PlayFlags extends Flags {
  color?: Color;
  twoPlayers?: boolean;
  size?: number;
}

export function define(command: Command): void {
  command
    .description('play in the terminal, against flipline or another person')
    .argument('[input]', 'a game to continue, or a position to start from')
    .addOption(
      new Option('--color <color>', 'your colour: black (the default) or white')
        .argParser(readColor)
        .conflicts('twoPlayers'),
    )
    .option('--two-players', 'two people play each other')
    .option('--size <n>', `squares along a side: ${BOARD_SIZES} (default: 8)`, boardSize);
  addFlags(command, ...PLAY_FLAGS).action(async (input: string | undefined, flags: PlayFlags) => {
    if (input === '-') command.error('error: standard input is for your moves; name a file');
    const game = input === undefined ? new Game(flags.size) : toGame(await readOneGame(input));
    if (game.size !== (flags.size ?? game.size)) {
      command.error(`error: the game given is ${game.size}×${game.size}; leave out --size`);
    }
    await withPlayer(flags, async (player, engine) => {
      await checkSize(flags, engine, game.size);
      await play(game, flags, player);
    });
  });
}

async function play(given: Game, flags: PlayFlags, player: Player): Promise<void> {
  const signal = stopSignal();
  const stopped = once(signal, 'abort');
  // The terminal's own line editing is enough, and it leaves Ctrl-C a signal.
  const lines = splitLines(process.stdin.setEncoding('utf8'));

  async function ask(prompt: string): Promise<string | undefined> {
    process.stdout.write(prompt);
    const next = await Promise.race([lines.next(), stopped]);
    const answer: string | undefined = 'value' in next ? next.value : undefined;
    if (answer === undefined || !process.stdin.isTTY) await print(printable(answer ?? ''));
    return answer;
  }

  const seatOf = (color: Color): Seat =>
    flags.twoPlayers || color === (flags.color ?? BLACK) ? 'person' : 'computer';
  const controller = new GameController({
    seats: { black: seatOf(BLACK), white: seatOf(WHITE) },
    start: given.start,
    moves: splitTranscript(given.transcript),
  });
  const terminal: TerminalGame = { controller, player, ask, signal };
  try {
    await print(HELP);
    await playInTerminal(terminal);
  } finally {
    const { game } = terminal.controller;
    if (game.start !== new Game(game.size).start) await print(`Start: ${game.start}`);
    await print(`Transcript: ${game.transcript || '(no moves)'}`);
    process.stdin.destroy();
  }
}

function readColor(text: string): Color {
  if (/^b(lack)?$/i.test(text)) return BLACK;
  if (/^w(hite)?$/i.test(text)) return WHITE;
  throw new InvalidArgumentError('Give black or white.');
}
