import { Game } from '../../src/rules/index.ts';

/**
 * An engine whose scores a test chooses: `scoreOf(move, index)` for the legal moves in board order.
 * It keeps the options of each call in `calls`.
 */
export function scriptedEngine(scoreOf = (_move, index) => -index) {
  const calls = [];
  return {
    calls,
    async analyze(position, options = {}) {
      calls.push(options);
      options.signal?.throwIfAborted();
      const game = typeof position === 'string' ? new Game(position) : position;
      const { only, moves: count = 'all', depth = 1 } = options;
      const moves = game
        .legalMoves()
        .map((move, i) => ({ move, score: scoreOf(move, i), kind: 'search', depth, pv: [move] }))
        .filter(({ move }) => only?.includes(move) ?? true)
        .sort((a, b) => b.score - a.score)
        .slice(0, count === 'all' ? undefined : count);
      return { position: game.position, moves, nodes: 1, seconds: 0 };
    },
  };
}

/** The same engine, but a search of more than one ply ends only when it is aborted. */
export function endlessEngine(progress) {
  const engine = scriptedEngine();
  return {
    calls: engine.calls,
    analyze(position, options) {
      if (options.depth === 1 || options.signal.aborted) return engine.analyze(position, options);
      engine.calls.push(options);
      if (progress) options.onProgress(progress);
      return new Promise((_, reject) => {
        options.signal.addEventListener('abort', () => reject(options.signal.reason));
      });
    },
  };
}

/** A book that holds `{ move: score }` after each transcript. Its lines go on past that move. */
export function scriptedBook(entries, { depth = 30, lineEnds = false } = {}) {
  const known = new Map(
    Object.entries(entries).map(([moves, scores]) => [Game.fromTranscript(moves).position, scores]),
  );
  return {
    moves: (position) =>
      Object.entries(known.get(position) ?? {})
        .map(([move, score]) => {
          return { move, score, kind: 'book', depth, pv: lineEnds ? [move] : [move, 'a1'] };
        })
        .sort((a, b) => b.score - a.score),
  };
}
