import { pluralize } from 'flipline/words';
import { screenWords } from './index.ts';

const en = {
  preparation: {
    noGames: 'That player has no games with this colour in these years.',
    toGames: 'Games',
    toBoard: 'Board',
    of: (place: string, opening: string) => `${place}: ${opening}`,
    title: (repertoire: string) => `Against your ${repertoire}`,
    meets: 'Where their lines meet it',
    leaves: 'Where they leave it',
    prepared: (moves: string, games: number) =>
      `Reached in ${pluralize(games, 'game')}. You play ${moves}.`,
    unanswered: (games: number) => `Played in ${pluralize(games, 'game')}. You have no answer.`,
  },
};

const ja: typeof en = {
  preparation: {
    noGames: 'この手番と期間に、その相手の棋譜はありません。',
    toGames: '棋譜',
    toBoard: '盤面',
    of: (place, opening) => `${place}：${opening}`,
    title: (repertoire) => `${repertoire}との比較`,
    meets: '用意した進行に入る局面',
    leaves: '用意した進行から外れる局面',
    prepared: (moves, games) => `${games}局で到達。用意した手は${moves}です。`,
    unanswered: (games) => `${games}局で打たれています。応手は未定です。`,
  },
};

export const t = screenWords(en, ja);
