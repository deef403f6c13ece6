import type { Command } from 'commander';
import { FliplineError } from '../../error.ts';
import { withPlace } from '../../formats/errors.ts';
import { toGame } from '../../formats/index.ts';
import { MAX_RATING, MIN_RATING } from '../../people/ratings.ts';
import type { Analysis, Player } from '../../player/index.ts';
import type { Game } from '../../rules/index.ts';
import { scoreText } from '../../words/score.ts';
import { addFlags, type Flags, integer, SEARCH_FLAGS } from '../flags/flags.ts';
import { readGames } from '../input/input.ts';
import { checkBookSize } from '../open/book.ts';
import { withPlayer } from '../open/player.ts';
import { print, printJson, reportError } from '../output/output.ts';
import { startProgress } from '../output/progress.ts';
import { describeAnalysis } from '../reports/analysis.ts';

interface AnalyzeFlags extends Flags {
  moves?: number | 'all';
}

export function define(command: Command): void {
  command
    .description('score the moves of each position')
    .argument('<input...>', 'a position, a game, a file of them, or - for standard input')
    .option(
      '--rating <rating>',
      'add how likely a person of this rating is to play each move',
      integer(MIN_RATING, MAX_RATING),
    )
    .option('--moves <n|all>', 'score only the best n moves (default: all)', (text) =>
      text.toLowerCase() === 'all' ? 'all' : integer(1)(text),
    );
  addFlags(command, ...SEARCH_FLAGS, 'json').action((inputs: string[], flags: AnalyzeFlags) =>
    withPlayer(flags, (player) => analyzeAll(player, inputs, flags)),
  );
}

async function analyzeAll(player: Player, inputs: string[], flags: AnalyzeFlags): Promise<void> {
  let gap = '';
  for await (const record of readGames(inputs)) {
    try {
      checkBookSize(flags, record.size);
      const game = toGame(record);
      const analysis = await analyzeOne(player, game, flags.moves);
      await (flags.json ? printJson(analysis) : print(gap + describeAnalysis(game, analysis)));
      gap = '\n';
    } catch (error) {
      if (!(error instanceof FliplineError && error.code === 'unsupported-size')) throw error;
      reportError(withPlace(record.place, error.message));
    }
  }
}

async function analyzeOne(player: Player, game: Game, moves?: number | 'all'): Promise<Analysis> {
  const progress = startProgress('Searching');
  try {
    return await player.analyze(game, {
      moves,
      onProgress: ({ moves: [best], depth }) =>
        progress.update(0, `depth ${depth}${best ? `, ${best.move} ${scoreText(best)}` : ''}`),
    });
  } finally {
    progress.stop();
  }
}
