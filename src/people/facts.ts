// What the model knows of each legal move. A fact is one number from a fixed vocabulary, and none
// depends on the size of the board. Changing any of them needs a new version of the model's file.
import { type Game, indexToPos, makeSquare, parseSquare } from '../rules/index.ts';
import { lookAhead } from './look-ahead.ts';
import { LEAST_GAMES, type OpeningCounts, openingKey } from './openings.ts';
import { emptiesOnEight } from './patterns.ts';
import { Sketch, WALL } from './sketch.ts';
import { bearing, type View, viewFrom } from './view.ts';

/** Each kind of fact, and how many values it has. Higher values count as the last. */
const KINDS = {
  /** The move's square is one of ten, up to symmetry. For each, the squares with discs after it. */
  disc: 10 * 64 * 3,
  squareByStage: 10 * 8,
  /** Squares where the opponent loses, gains or keeps a move; where the mover loses or gains one. */
  access: 64 * 5,
  /** The first three cells in each direction. */
  ray: 8 * 40,
  /** Where the last move was played, seen from this one; and the mover's own last move. */
  lastMove: 82,
  ownLastMove: 82,
  /** Whether the last move made this one possible, and whether this one turns its disc. */
  answer: 5,
  turnedBack: 5,
  stage: 36,
  lead: 17,
  choices: 16,
  turned: 14,
  turnedBelowMost: 10,
  turnedAboveLeast: 8,
  lines: 5,
  frontierTurned: 8,
  frontierAboveLeast: 6,
  replies: 18,
  repliesAboveLeast: 9,
  safeReplies: 12,
  quietReplies: 5,
  ownMoves: 18,
  /** Whether a corner is on offer now, and how many the opponent can take before and after. */
  corners: 18,
  /** The empty squares joined to this one, and whether the opponent can answer among them. */
  region: 12 * 2,
  /** How far the move falls short of the best, and its rank, at each of three depths. */
  shortfall: 3 * 24,
  rank: 3 * 6,
  score: 21,
  /** How many games reached the position after the move, and their share among all the moves. */
  games: 14,
  share: 16,
};
type Kind = keyof typeof KINDS;

const FIRST = {} as Record<Kind, number>;
/** The size of the vocabulary. */
export const FACT_COUNT = Object.entries(KINDS).reduce((first, [kind, count]) => {
  FIRST[kind as Kind] = first;
  return first + count;
}, 0);

/** From this many empty squares the deepest look reaches the end of the game. */
const COUNTED_EMPTIES = 8;

/** What the facts are drawn from, besides the game. */
export interface Knowledge {
  /** The evaluation's tables. */
  readonly values: Int8Array;
  readonly openings: OpeningCounts;
}

/** The legal moves, in the order of `legalMoves`, and the facts of each. */
export interface Choices {
  readonly moves: string[];
  readonly facts: number[][];
  /** In discs, by the deepest look ahead. */
  readonly scores: number[];
}

/** What is the same for all the moves of a position. */
interface Scene {
  readonly sketch: Sketch;
  readonly knowledge: Knowledge;
  /** For each cell, 1 if the mover can play there, plus 2 if the opponent could. */
  readonly access: Uint8Array;
  readonly corners: number[];
  /** The cells of the opponent's last move and of the mover's, where they are known. */
  readonly last?: number;
  readonly ownLast?: number;
  /** The position before the last move, as the same side sees it. */
  readonly earlier?: Sketch;
}

/** One move's facts, and the amounts that are still to be compared with the other moves'. */
interface Measures {
  readonly facts: number[];
  readonly turned: number;
  readonly frontier: number;
  readonly replies: number;
  readonly scores: number[];
  readonly games: number;
}

function fact(kind: Kind, value: number): number {
  return FIRST[kind] + Math.max(0, Math.min(Math.floor(value), KINDS[kind] - 1));
}

function accessOf(sketch: Sketch): Uint8Array {
  const access = new Uint8Array(sketch.cells.length);
  for (const pos of sketch.open) {
    access[pos] = (sketch.isLegal(1, pos) ? 1 : 0) + (sketch.isLegal(-1, pos) ? 2 : 0);
  }
  return access;
}

function rayFacts({ cells }: Sketch, pos: number, { across, down }: View): number[] {
  const steps = [-down - across, -down, across - down, -across];
  return [...steps, ...steps.map((step) => -step)].map((step, direction) => {
    let code = 0;
    for (let far = 1; far <= 3 && cells[pos + far * step] !== WALL; far++) {
      code = 3 * code + cells[pos + far * step] + 2;
    }
    return FIRST.ray + 40 * direction + code;
  });
}

/** The empty squares joined to `pos`, with it. Counting stops soon after twelve. */
function regionOf({ cells, steps }: Sketch, pos: number): number[] {
  const region = [pos];
  for (let i = 0; i < region.length && region.length < 12; i++) {
    for (const step of steps) {
      const next = region[i] + step;
      if (cells[next] === 0 && !region.includes(next)) region.push(next);
    }
  }
  return region;
}

/** Whether a move of the opponent's would turn only discs that have no other empty neighbour. */
function isQuietReply(sketch: Sketch, pos: number): boolean {
  for (const step of sketch.steps) {
    for (let far = sketch.run(-1, pos, step); far > 0; far--) {
      if (sketch.around(pos + far * step, 0) > (far === 1 ? 1 : 0)) return false;
    }
  }
  return true;
}

/** Adds what the view shows after the move: the discs, and who can play where. */
function addViewFacts(facts: number[], scene: Scene, view: View, access: Uint8Array): void {
  const { cells, turned } = scene.sketch;
  for (let i = 0; i < 64; i++) {
    const cell = view.cells[i];
    if (cells[cell] !== 0) {
      const state = cells[cell] < 0 ? 0 : turned.includes(cell) ? 2 : 1;
      facts.push(FIRST.disc + 3 * (64 * view.square + i) + state);
      continue;
    }
    const [before, after] = [scene.access[cell], access[cell]];
    const opponents = (before >> 1) + (after & 2);
    if (opponents > 0) facts.push(FIRST.access + 5 * i + opponents - 1);
    if ((before ^ after) & 1) facts.push(FIRST.access + 5 * i + 3 + (after & 1));
  }
}

/** Larger boards have so many moves that the same time buys fewer plies. */
function scoresOf({ sketch, knowledge: { values } }: Scene): number[] {
  const most = sketch.size <= 8 ? 2 : sketch.size <= 12 ? 1 : 0;
  const deepest = sketch.empties < COUNTED_EMPTIES ? sketch.empties : most;
  return [0, Math.min(1, most), deepest].map((plies) => lookAhead(sketch, values, plies));
}

function measure(scene: Scene, pos: number): Measures {
  const { sketch, corners, last, earlier } = scene;
  const { size, cells, steps, turned } = sketch;
  const view = viewFrom(sketch, pos);
  const facts = rayFacts(sketch, pos, view);
  const lines = steps.filter((step) => sketch.run(1, pos, step) > 0).length;
  const stage = emptiesOnEight(size, sketch.empties);

  const count = sketch.play(1, pos);
  const access = accessOf(sketch);
  addViewFacts(facts, scene, view, access);
  const replies = sketch.open.filter((cell) => access[cell] & 2);
  const isSafe = (reply: number): boolean =>
    !corners.some((corner) => cells[corner] === 0 && steps.includes(reply - corner));
  const cornersFor = (map: Uint8Array, side: number): number =>
    Math.min(corners.filter((corner) => map[corner] & side).length, 2);
  const cornersGiven = 3 * cornersFor(scene.access, 2) + cornersFor(access, 2);
  const frontier = turned.filter((cell) => sketch.around(cell, 0) > 0).length;
  const region = regionOf(sketch, pos);
  const isAnswered = region.some((cell) => access[cell] & 2);
  const turnsLast = last !== undefined && turned.includes(last);
  facts.push(
    fact('squareByStage', 8 * view.square + (stage >> 3)),
    fact('lastMove', bearing(size + 1, pos, last, view)),
    fact('ownLastMove', bearing(size + 1, pos, scene.ownLast, view)),
    fact('answer', earlier ? (earlier.isLegal(1, pos) ? 1 : 3) + Number(turnsLast) : 0),
    fact('turnedBack', earlier ? turned.filter((cell) => earlier.cells[cell] === 1).length : 0),
    fact('turned', count - 1),
    fact('lines', lines - 1),
    fact('frontierTurned', frontier),
    fact('replies', replies.length),
    fact('safeReplies', replies.filter(isSafe).length),
    fact(
      'quietReplies',
      replies.filter((cell) => isSafe(cell) && isQuietReply(sketch, cell)).length,
    ),
    fact('ownMoves', sketch.open.filter((cell) => access[cell] & 1).length),
    fact('corners', 2 * cornersGiven + Math.sign(cornersFor(scene.access, 1))),
    fact('region', 2 * Math.min(region.length - 1, 11) + Number(isAnswered)),
  );
  const scores = scoresOf(scene);
  const games = scene.knowledge.openings.get(openingKey(sketch) ?? -1) ?? 0;
  sketch.undo(pos, count);
  return { facts, turned: count, frontier, replies: replies.length, scores, games };
}

function sceneOf(game: Game, knowledge: Knowledge): Scene {
  const { board, turn, size, history } = game;
  const sketch = new Sketch(game);
  const [last, ownLast] = [-1, -2].map((back) => {
    const square = parseSquare(history.at(back)?.move ?? '', size);
    return square === undefined ? undefined : indexToPos(board, square);
  });
  let earlier: Sketch | undefined;
  if (last !== undefined) {
    const before = board.clone();
    before.unflip();
    earlier = new Sketch({ board: before, turn });
  }
  const corners = [0, size - 1].flatMap((y) => [board.pos(0, y), board.pos(size - 1, y)]);
  return { sketch, knowledge, access: accessOf(sketch), corners, last, ownLast, earlier };
}

/** Adds the facts that compare each move with the others. */
function compare(all: Measures[], { size, empties, lead }: Sketch): number[][] {
  const least = (amount: (each: Measures) => number): number => Math.min(...all.map(amount));
  const mostTurned = -least(({ turned }) => -turned);
  const leastTurned = least(({ turned }) => turned);
  const leastFrontier = least(({ frontier }) => frontier);
  const leastReplies = least(({ replies }) => replies);
  const best = [0, 1, 2].map((depth) => -least(({ scores }) => -scores[depth]));
  const gamesOf = ({ games }: Measures): number => (games < LEAST_GAMES ? 0 : games);
  const allGames = all.reduce((sum, each) => sum + gamesOf(each), 0);
  const stage = emptiesOnEight(size, empties);

  return all.map((each) => {
    const { facts, turned, frontier, replies, scores } = each;
    const games = gamesOf(each);
    for (const [depth, score] of scores.entries()) {
      const shortfall = Math.min(
        Math.ceil(5 * Math.log(1 + (best[depth] - score) / 0.5) - 1e-9),
        23,
      );
      const rank = Math.min(all.filter((other) => other.scores[depth] > score).length, 5);
      facts.push(fact('shortfall', 24 * depth + shortfall), fact('rank', 6 * depth + rank));
    }
    facts.push(
      fact('stage', stage < 12 ? stage : 6 + stage / 2),
      fact('lead', 8.5 + (16 * lead) / size ** 2),
      fact('choices', all.length - 2),
      fact('turnedBelowMost', mostTurned - turned),
      fact('turnedAboveLeast', turned - leastTurned),
      fact('frontierAboveLeast', frontier - leastFrontier),
      fact('repliesAboveLeast', replies - leastReplies),
      fact('score', 10.5 + Math.sign(scores[2]) * 1.5 * Math.sqrt(Math.abs(scores[2]))),
    );
    if (allGames > 0) {
      facts.push(fact('games', Math.log2(games + 1)));
      facts.push(games > 0 ? fact('share', 2 * Math.log2(allGames / games)) : fact('share', 15));
    }
    return facts;
  });
}

/**
 * The facts of each legal move. While fitting, `played` is the move of a game that the counts of
 * openings include. That game is then left out of them, or they would give the answer away.
 */
export function describeChoices(game: Game, knowledge: Knowledge, played?: string): Choices {
  const { board, size } = game;
  const scene = sceneOf(game, knowledge);
  const legal = scene.sketch.open.filter((pos) => scene.access[pos] & 1);
  const moves = legal.map((pos) => makeSquare(board.y(pos) * size + board.x(pos), size));
  const all = legal.map((pos, i) => {
    const measures = measure(scene, pos);
    return moves[i] === played ? { ...measures, games: measures.games - 1 } : measures;
  });
  return { moves, facts: compare(all, scene.sketch), scores: all.map(({ scores }) => scores[2]) };
}
