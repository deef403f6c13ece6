import { describe, expect, test } from 'vitest';
import { makeGames, toRecord } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';
import {
  button,
  cellsOf,
  choose,
  expectBoard,
  goTo,
  hasChromium,
  playMoves,
  see,
  square,
  useApp,
} from '../support/browser.ts';
import { backupOf, expectRows, openFiles } from './data.ts';
import { exactScores } from './exact.ts';
import { expectInSight } from './playing.ts';
import { after, file, WHOLE_GAME } from './samples.ts';

/** Waits for the user's turn or for the end, and tells whether there is a move to make. */
async function usersTurn(page, end) {
  await square(page, '.*legal')
    .or(page.getByText(end, { exact: true }))
    .first()
    .waitFor();
  return (await square(page, '.*legal').count()) > 0;
}

/** The moves on the board with their exact scores, the best first. */
async function scoresFor(page, side) {
  const game = new Game(`${await cellsOf(page)} ${side}`);
  return [...exactScores(game)].sort((a, b) => b[1] - a[1]);
}

async function solvePuzzle(page, side) {
  while (await usersTurn(page, 'Solved')) {
    const [[best]] = await scoresFor(page, side);
    await playMoves(page, best);
    await square(page, `${best}, (black|white)`).waitFor();
  }
}

const solverOf = async (page) =>
  (await page.getByText('to play and win').innerText()).split(' ')[0];

/** A short ending of the user's, which begins with the worst move and is perfect from there. */
function ownEnding() {
  const game = new Game(after(WHOLE_GAME.transcript.length / 2 - 6).position);
  const side = game.position.endsWith('X') ? 'black' : 'white';
  const ranked = () => [...exactScores(game)].sort((a, b) => b[1] - a[1]);
  const [[best, bestScore], [move, score]] = [ranked()[0], ranked().at(-1)];
  game.play(move);
  while (!game.isOver) game.play(ranked()[0][0]);
  const record = toRecord(game, { black: 'Rival', white: 'Rival', [side]: 'Me' });
  return { record, best, move, loss: bestScore - score };
}

const pgn = (...records) => file('mine.pgn', makeGames(records, 'pgn'));
const namedRecord = (moves, black, white) => toRecord(Game.fromTranscript(moves), { black, white });

describe.skipIf(!hasChromium())('practising', () => {
  const app = useApp();
  const open = (page, address) => page.goto(new URL(`#/${address}`, app.url).href);

  async function visitAsMe(games, count) {
    const page = await app.visit('icon.svg');
    await page.evaluate(() => localStorage.setItem('flipline.1.my-names', '["Me"]'));
    await open(page, 'games');
    await openFiles(page, games);
    await expectRows(page, count);
    return page;
  }

  async function importLines(page, text) {
    await button(page, 'Import').click();
    await page.getByLabel('Lines, one to a row').fill(text);
    await button(page, 'Add').click();
  }

  test('a puzzle refuses a wrong move, is played out, and counts once as solved with help', async () => {
    const page = await app.visit('#/practise/puzzles');
    const side = await solverOf(page);
    const [[, margin], [wrong, wrongScore]] = await scoresFor(page, side);
    expect(margin).toBeGreaterThan(0);
    expect(wrongScore).toBeLessThanOrEqual(0);
    await playMoves(page, wrong);
    await see(page, wrongScore === 0 ? `${wrong} only draws` : `${wrong} loses by ${-wrongScore}`);
    await page.reload();
    await solvePuzzle(page, side);
    await see(page, `You win by ${margin}`);
    await page.reload();
    await see(page, '1 puzzle solved, 0 at the first try');

    // The failure has made the next one smaller.
    await button(page, 'Next puzzle').click();
    await see(page, '5 empty squares');
    await solvePuzzle(page, await solverOf(page));
    await see(page, '2 puzzles solved, 1 at the first try');
  });

  test('a puzzle comes from a real game, whose names stay text, and only once', async () => {
    const maker = await app.visit('#/practise/puzzles');
    const side = await solverOf(maker);
    const [, [wrong]] = await scoresFor(maker, side);
    const game = Game.fromTranscript(wrong, `${await cellsOf(maker)} ${side}`);
    await maker.close();

    const page = await visitAsMe(pgn(toRecord(game, { black: 'Me', white: '<b>Rival</b>' })), 1);
    await open(page, 'practise/puzzles');
    await page.getByLabel('Easy').check();
    await page.getByLabel('Mine').check();
    await see(page, 'from Me – <b>Rival</b>');
    await solvePuzzle(page, side);
    await see(page, `In the game ${wrong} was played`);
    await button(page, 'Next puzzle').click();
    await see(page, 'No new puzzle');
  });

  test('a puzzle is shared as a link and as HTML, and a link that was cut gives another', async () => {
    const page = await app.visit('#/practise/puzzles');
    const side = await solverOf(page);
    const cells = await cellsOf(page);
    const copied = async (name) => {
      await button(page, 'Share this puzzle').click();
      await page.getByRole('dialog').getByRole('button', { name }).click();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    const link = await copied(/link/);
    expect(await copied(/HTML/)).toContain(`<flipline-puzzle position="${cells} `);
    await page.close();

    const friend = await app.visit(link);
    await see(friend, 'From a link');
    await friend.evaluate(() => sessionStorage.setItem('flipline.1.puzzle-theme', '"wedge"'));
    await friend.reload();
    await see(friend, 'From a link');
    expect(await friend.getByText('gaps along the edges').count()).toBe(0);
    expect(await cellsOf(friend)).toBe(cells);
    await solvePuzzle(friend, side);
    await friend.goto(link.slice(0, -9));
    await see(friend, 'This link holds no puzzle');
    await solverOf(friend);
  });

  test('a link gives a theme, the day has its puzzle, and a count is checked', async () => {
    const page = await app.visit('#/practise/puzzles?theme=quiet');
    await page.getByLabel('Midgame').check();
    await see(page, 'Find the best move');
    await see(page, 'who runs out of good moves');
    await button(page, 'Hint').click();
    await square(page, '.*Hint').click();
    await see(page, '1 puzzle solved, 0 at the first try');

    await page.clock.setFixedTime('2027-03-01T12:00');
    await page.getByRole('link', { name: 'Puzzle of the day' }).click();
    await see(page, 'The puzzle of 2027-03-01: 6 empty squares.');
    await solvePuzzle(page, 'Black');
    await goTo(page, 'Today');
    await see(page, 'Solved. The next one comes tomorrow.');

    await goTo(page, 'Counting');
    const [side] = (await page.getByText(/discs? now/).innerText()).split(' ');
    const game = new Game(`${await cellsOf(page)} ${side}`);
    for (const number of [1, 2]) {
      game.play((await square(page, `.*Move ${number},`).getAttribute('aria-label')).slice(0, 2));
    }
    const count = game.discs[side.toLowerCase()];
    await page.getByRole('textbox').fill(String(count));
    await page.keyboard.press('Enter');
    await page.reload();
    await see(page, `Yes, ${count}`);
    await see(page, '1 right in a row');
  });

  test('a drill prices a wrong move, outlasts a reload, and counts one slip a position', async () => {
    const page = await app.visit('#/practise/openings');
    await page.setViewportSize({ width: 360, height: 640 });
    await page.getByRole('button', { name: /^Tiger/ }).click();
    await playMoves(page, 'c7');
    await square(page, 'c7, empty, legal move, −\\d').waitFor();
    await page.reload();
    await square(page, 'c7, empty, legal move, −\\d').waitFor();
    for (const _ of [1, 2]) await button(page, 'Hint').click();
    await expectInSight(page, page.getByText('Try c3.'));
    await playMoves(page, 'c3c4');
    await see(page, 'The line ends here');
    while (await usersTurn(page, 'Drill complete')) {
      await button(page, 'Hint').click();
      await square(page, '.*Hint').click();
    }
    await see(page, '5 slips');
  });

  test('a drill takes a mirror image of its move, and keeps its colour whatever another tab picks', async () => {
    const page = await app.visit('#/practise/openings');
    await page.getByRole('radio', { name: 'White' }).check();
    await page
      .getByRole('button', { name: /^Cow f5f6/ })
      .first()
      .click();
    await playMoves(page, 'f6');
    const other = await app.visit('#/practise/openings', page.context());
    await other.getByRole('radio', { name: 'Black' }).check();
    await other.close();
    await playMoves(page, 'd6');
    await expectBoard(page, Game.fromTranscript('f5f6e6d6c5'));
    await see(page, 'Your move');
  });

  test('a line from the analysis board can be drilled', async () => {
    const page = await app.visit('#/analyse?moves=c4c3c2b2');
    await choose(page, 'Save', 'Save as a line to practise');
    await button(page, 'Practise it').click();
    await playMoves(page, 'c2');
    await square(page, 'b2, white').waitFor();
    await expectBoard(page, Game.fromTranscript('c4c3c2b2'));
  });

  test('a retry counts each mistake once, and a reload does not wipe out a wrong move', async () => {
    const { record, best, move } = ownEnding();
    const page = await app.visit('#/review');
    await openFiles(page, pgn(record));
    await page
      .getByRole('button', { name: /^Retry/ })
      .first()
      .click();
    await playMoves(page, move);
    await page.reload();
    await playMoves(page, best);
    await button(page, 'Next').click();
    await see(page, 'You found 0 of 1');
    await button(page, 'Again').click();
    await playMoves(page, best);
    await page.reload();
    await button(page, 'Next').press('Enter');
    await see(page, 'You found 1 of 1');
    expect(await page.locator('main :focus').count()).toBe(1);
  });

  test('a reviewed mistake is a card until it is known, comes back, and is in the backup', async () => {
    const { record, best, move, loss } = ownEnding();
    const page = await visitAsMe(pgn(record), 1);
    await page.clock.setFixedTime('2027-03-01T12:00');
    await goTo(page, 'Practise');
    await see(page, 'No cards yet');
    await button(page, 'Review all my games').click();
    await button(page, 'Start: 1 card').click();
    await see(page, `was ${move}, which lost ${loss} discs`);
    await button(page, 'Never ask this again').click();
    await see(page, 'No cards yet');
    await button(page, 'Undo').click();

    await playMoves(page, move);
    await see(page, `${move} costs ${loss} discs`);
    await playMoves(page, best);
    await button(page, 'Next').click();
    await see(page, 'Find a better move');
    await playMoves(page, best);
    await button(page, 'Next').click();
    await see(page, 'You found 0 of 1 at the first try');
    await see(page, 'Next: 1 card tomorrow');

    const phone = await app.visit('#/games');
    await phone.clock.setFixedTime('2027-03-02T08:00');
    await openFiles(phone, file('backup.jsonl', await backupOf(page)));
    await expectRows(phone, 1);
    await goTo(phone, 'Practise');
    await playMoves(phone, best);
    await button(phone, 'Next').click();
    await see(phone, /Next: 1 card in \d days/);

    await goTo(phone, 'Games');
    await button(phone, 'Delete the game').click();
    await expectRows(phone, 0);
    await goTo(phone, 'Practise');
    await see(phone, 'No cards yet');
  });

  test('a repertoire is imported, shows what to mend, and is drilled as cards', async () => {
    const games = [
      namedRecord('d3c5d6e3', 'Me', 'Rival'),
      ...['f5f4e3', 'c4c5d6', 'f5f4d3'].map((moves) => namedRecord(moves, 'One', 'Two')),
    ];
    const page = await visitAsMe(pgn(...games), 4);
    await open(page, 'practise/repertoire');
    await importLines(page, 'f5d6c3\nf5f6a1');
    await see(page, 'a1 is not legal');
    await page.getByLabel('Lines, one to a row').fill('f5d6c3\nC4 C3 D3 C5 B2');
    await button(page, 'Add').click();
    await see(page, '7 moves added');
    await see(page, 'You played c5, not c3');
    await see(page, 'f4, in 3 games');
    await see(page, /g7 loses [\d.]+ discs/);

    await importLines(page, 'f5f4');
    await see(page, 'No answer here, in 3 games');
    await button(page, 'Undo').last().click();
    await page.getByRole('button', { name: 'f4, in 3 games' }).click();
    await expectBoard(page, Game.fromTranscript('f5f4'));

    await goTo(page, 'Practise');
    await see(page, '3 cards left today');
    await expectBoard(page, Game.fromTranscript('f5d6'));
    await playMoves(page, 'c5');
    await see(page, 'c5 is playable, but off the line');
    await playMoves(page, 'c3');
    await button(page, 'Next').click();
    await expectBoard(page, Game.fromTranscript('f5f6'));
    await playMoves(page, 'e6');
    await see(page, '2 cards left today');

    // A card that is on the board follows a change to its line.
    await button(page, 'Next').click();
    await expectBoard(page, Game.fromTranscript('f5f6e6f4'));
    await open(page, 'practise/repertoire');
    await importLines(page, 'f5f6e6f4e3');
    await see(page, '1 move added');
    await goTo(page, 'Today');
    await playMoves(page, 'e3');
    await see(page, 'Yes, e3');
  });
});
