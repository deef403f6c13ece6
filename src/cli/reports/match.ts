import type { MatchGame } from '../../match/referee.ts';
import type { Summary } from '../../match/scorecard.ts';
import { SPRT_BOUND } from '../../match/statistics.ts';
import type { OpponentFault } from '../../protocols/opponent.ts';
import { colorName, makeScore } from '../../rules/index.ts';
import { print, printable, printJson } from '../output/output.ts';
import { makeHeader, makeRow } from '../output/table.ts';

/** How a match went, and the opponent's fault if one ended it. */
export interface MatchEnd extends Summary {
  opponent: string;
  fault?: OpponentFault;
}

/** Prints a match as it goes on. */
export interface MatchReport {
  game(played: MatchGame, summary: Summary): Promise<void>;
  end(ending: MatchEnd): Promise<void>;
}

const COLUMNS = [
  { title: 'game', right: true },
  { title: 'colour' },
  { title: 'discs', right: true },
  { title: 'seconds', right: true },
  { title: 'opponent', right: true },
  { title: 'won-drawn-lost' },
  { title: '' },
];

export const JSON_REPORT: MatchReport = {
  game: ({ game, color, margin, resigned, seconds }, { games }) =>
    printJson({
      game: games,
      color: colorName(color),
      start: game.start,
      moves: game.transcript,
      discs: margin,
      ...(resigned && { resigned }),
      seconds: seconds.own,
      opponentSeconds: seconds.opponent,
    }),
  end: printJson,
};

export const TEXT_REPORT: MatchReport = { game: printGame, end: printEnding };

async function printGame(played: MatchGame, summary: Summary): Promise<void> {
  const { color, margin, resigned, seconds } = played;
  const { games, wins, draws, losses } = summary;
  if (games === 1) await print(makeHeader(COLUMNS));
  const times = [seconds.own.toFixed(2), seconds.opponent.toFixed(2)];
  const tally = [`${wins}-${draws}-${losses}`, resigned ? 'the opponent resigned' : ''];
  await print(makeRow(COLUMNS, [games, colorName(color), makeScore(margin), ...times, ...tally]));
}

function printEnding(ending: MatchEnd): Promise<void> {
  const { wins, draws, losses, score, discs, elo, eloLow, eloHigh, sprt } = ending;
  const opponent = printable(ending.opponent);
  const lines = [
    '',
    `Against ${opponent}: ${wins} won, ${draws} drawn, ${losses} lost.`,
    `Score: ${(score * 100).toFixed(1)}%, ${makeScore(discs, 2)} discs a game.`,
    `Elo: ${makeScore(elo)} (95% interval ${makeScore(eloLow)} to ${makeScore(eloHigh)}).`,
    `Thinking time: flipline ${ending.seconds.toFixed(2)} s, ` +
      `the opponent ${ending.opponentSeconds.toFixed(2)} s.`,
  ];
  if (sprt) {
    const verdict =
      sprt.accepted === null ? 'undecided' : `${makeScore(sprt.accepted)} Elo accepted`;
    const ratio = `${sprt.llr.toFixed(2)}, bounds ±${SPRT_BOUND.toFixed(2)}`;
    lines.push(`SPRT: ${verdict} (log-likelihood ratio ${ratio}).`);
  }
  if (ending.fault) lines.push(`Game ${ending.games + 1} was not finished, and is not counted.`);
  return print(lines.join('\n'));
}
