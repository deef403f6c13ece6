import { screenWords } from './index.ts';

const en = {
  play: {
    abandoned: 'New game started.',
    resume: 'Back to the last game',
    opponent: 'Opponent',
    opponents: { computer: 'Computer', person: 'Another person' },
    level: 'Level',
    strengths: ['Beginner', 'Casual', 'Club player', 'Expert', 'Master', 'Champion'],
    opening: 'Start',
    openings: { normal: 'Normal', balanced: 'Balanced random' },
    balanced: 'Eight random moves that leave the game about level.',
    undo: 'Undo',
    newGame: 'New game',
  },
};

const ja: typeof en = {
  play: {
    abandoned: '新しい対局を始めました。',
    resume: '前の対局に戻る',
    opponent: '対戦相手',
    opponents: { computer: 'コンピュータ', person: '2人で対局' },
    level: 'レベル',
    strengths: ['入門', '初級', '中級', '上級', '高段者', 'チャンピオン'],
    opening: '開始局面',
    openings: { normal: '通常', balanced: '互角のランダム' },
    balanced: 'ランダムに8手進めた、ほぼ互角の局面から始めます。',
    undo: '待った',
    newGame: '新規対局',
  },
};

export const t = screenWords(en, ja);
