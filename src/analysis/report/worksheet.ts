// Puzzles as a page to print: six to a sheet, and the answers on a sheet of their own.

import { escape as escapeHtml } from 'html-escaper';
import { drawPosition } from '../../diagram/position.ts';
import { colorName, Game, PASS } from '../../rules/index.ts';
import { describeTurn, GAME_WORDS } from '../../words/game.ts';
import type { Language } from '../../words/language.ts';
import { PUZZLE_WORDS } from '../../words/puzzle.ts';
import type { Puzzle } from '../study/puzzle.ts';
import { makePage } from './page.ts';

const PER_SHEET = 6;

// Three rows of 70 mm boards fit both A4 and US Letter.
const STYLE = `
@page{margin:12mm}
.sheet{display:grid;grid-template-columns:repeat(auto-fill,minmax(15rem,1fr));gap:1.5rem;margin-bottom:2rem}
figcaption{text-align:center}li{margin-bottom:.5rem;break-inside:avoid;overflow-wrap:anywhere}
@media print{
:root{color-scheme:light;font-size:11pt}body{max-width:none;padding:0}
h1{margin:0 0 3mm;font-size:15pt;white-space:nowrap;overflow:hidden;text-overflow:ellipsis}
.sheet{grid-template-columns:1fr 1fr;gap:4mm;margin:0;break-after:page}
figure svg{width:70mm;margin:0 auto}}`;

export function describeTask({ position, goal, score }: Puzzle, language: Language): string {
  const side = GAME_WORDS[language].side[colorName(new Game(position).turn)];
  const words = PUZZLE_WORDS[language];
  return goal === 'win' ? words.task(side, score) : words.findBest(side);
}

export function makeWorksheet(
  puzzles: readonly Puzzle[],
  language: Language,
  title?: string,
): string {
  const words = { ...GAME_WORDS[language], ...PUZZLE_WORDS[language] };
  const figures = puzzles.map((puzzle, i) => {
    const { position, discs } = new Game(puzzle.position);
    const label = words.count(discs.black, discs.white);
    const caption = `<b>${i + 1}.</b> ${describeTask(puzzle, language)}`;
    return `<figure>${drawPosition(position, { label, monochrome: true })}<figcaption>${caption}</figcaption></figure>`;
  });
  const sheets = Array.from({ length: Math.ceil(figures.length / PER_SHEET) }, (_, i) =>
    figures.slice(i * PER_SHEET, (i + 1) * PER_SHEET).join('\n'),
  );
  const answers = puzzles.map(({ position, goal, move, pv, source }) => {
    const end = Game.fromTranscript(pv.join(''), position);
    const result = goal === 'win' ? ` · ${describeTurn(end, words)}` : '';
    const line = pv.map((step) => (step === PASS ? words.pass : step)).join(' ');
    const { black, white, event, date } = source?.record ?? {};
    const players = (black || white) && `${black ?? '?'} – ${white ?? '?'}`;
    const game = source && [words.playedInGame(source.move), players, event, date].filter(Boolean);
    const origin = game ? `<br><span class="note">${escapeHtml(game.join(' · '))}</span>` : '';
    return `<li><b>${move}</b>${result} · ${words.line}: ${line}${origin}`;
  });
  const heading = title ?? words.title;
  const body = [
    `<h1>${escapeHtml(heading)}</h1>`,
    ...sheets.map((sheet) => `<div class="sheet">\n${sheet}\n</div>`),
    `<h2>${words.answers}</h2>\n<ol>\n${answers.join('\n')}\n</ol>`,
  ];
  return makePage(heading, STYLE, body.join('\n'), language);
}
