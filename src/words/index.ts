// For the app, which imports this as `flipline/words`. The package does not export it: words may change.
export * from './board.ts';
export * from './count.ts';
export * from './game.ts';
export * from './insights.ts';
export * from './language.ts';
export * from './play.ts';
export * from './puzzle.ts';
export * from './reasons.ts';
export * from './review.ts';
export * from './score.ts';
export * from './verdict.ts';
