// Ranks the differences between two variations by how much of the loss each accounts for.

import { roundScore } from '../../../rules/index.ts';
import { findPositional } from './positional.ts';
import { findTactics } from './tactics.ts';
import { themeOf } from './themes.ts';
import type { Finding, Merit, Reason } from './types.ts';
import { ENDING_SHARE, NEAR, Variation } from './variation.ts';
import { WORTHS } from './worths.ts';

/** A worse move and a better one in one position, each with the line that follows it. */
export interface Contrast {
  position: string;
  line: readonly string[];
  bestLine: readonly string[];
  /** The discs between them. */
  loss: number;
  /** Whether both lines are perfect play. */
  exact?: boolean;
  /** The discs by which the answer in `line` beats the opponent's next best, if that is known. */
  gain?: number;
}

export interface Explanation {
  reasons: Reason[];
  merits: Merit[];
}

/** The shares of the board that are still empty where one stage of `WORTHS` gives way to the next. */
export const STAGES = [0.55, 0.35, ENDING_SHARE];
/** What is left of a finding's size for each further ply that it takes to come about. */
const FADE_PER_PLY = 0.9;
/**
 * Discounts a finding whose line is too long to follow, so that it comes first only if it is far
 * larger.
 */
const FAR_DISCOUNT = 0.6;
/** A finding is dropped if it accounts for less than this share of the loss, or of the first one. */
const LEAST_SHARE = { ofLoss: 0.1, ofFirst: 0.25 };
/**
 * The opponent's answer is given as a reason if it beats the next best by this share of the loss.
 */
const PUNISHING_SHARE = 0.5;
/**
 * Counts, such as of moves, that usually follow from a concrete finding of the same theme. That one
 * gets their worth too.
 */
const SYMPTOMS = new Set([
  'mobility',
  'fewMoves',
  'moreMoves',
  'frontier',
  'wall',
  'stable',
  'missedStable',
]);
/**
 * The kinds that can describe the opponent's very next move. Several may describe the same move and
 * so have the same worth. This order then decides, from the most informative to the least.
 */
const ANSWER_KINDS = [
  'corner',
  'wedge',
  'unbalancedEdge',
  'diagonal',
  'quietTaken',
  'noSafeMove',
  'tempo',
  'quietGiven',
  'access',
  'reply',
  'takesFirst',
  'denies',
];

/** What is wrong with the worse move and what the better one achieves, the weightiest first. */
export function explain(contrast: Contrast): Explanation {
  const { position, line, bestLine, loss } = contrast;
  const [played, best] = [new Variation(position, line), new Variation(position, bestLine)];
  const stage = stageOf(played);
  const denied = deniedWorth(contrast);
  const fitted = findDifferences(played, best).map((finding) => ({
    ...finding,
    worth: (WORTHS[factOf(finding).kind]?.[stage] ?? 0) * sizeOf(finding),
  }));
  const ranked = [...withSymptoms(fitted), ...findCalculations(contrast, played, best, denied)]
    .map((finding) => ({ ...finding, worth: finalWorth(finding, denied) }))
    .sort((a, b) => b.worth - a.worth || placeOf(a) - placeOf(b));
  const least = Math.max(
    LEAST_SHARE.ofLoss * loss,
    LEAST_SHARE.ofFirst * Math.min(loss, ranked[0]?.worth),
  );
  const kept = ranked.filter((one) => one.worth >= least || one.reason?.kind === 'count');
  return {
    reasons: kept.flatMap(({ reason }) => reason ?? []),
    merits: kept.flatMap(({ merit }) => merit ?? []),
  };
}

type Valued = Finding & { worth: number };

export function findDifferences(played: Variation, best: Variation): Finding[] {
  return [...findTactics(played, best), ...findPositional(played, best)];
}

export function stageOf(variation: Variation): number {
  return STAGES.filter((share) => variation.grid(0).emptyShare() <= share).length;
}

export function factOf({ reason, merit }: Finding): Reason | Merit {
  return (reason ?? merit) as Reason | Merit;
}

/** The longest line that a reason or a merit asks a person to follow. */
export function pliesOf(fact: Reason | Merit): number {
  return Math.max(
    'line' in fact ? fact.line.length : 1,
    'bestLine' in fact ? fact.bestLine.length : 1,
  );
}

/** What `WORTHS` is multiplied by. */
export function sizeOf(finding: Finding): number {
  return (finding.size ?? 1) * FADE_PER_PLY ** Math.max(0, pliesOf(factOf(finding)) - 2);
}

/** The part of the loss that goes when the opponent is denied its answer. */
function deniedWorth({ line, bestLine, loss, gain = 0 }: Contrast): number {
  // An answer that comes after the best move too is no punishment of this one.
  return line[1] === bestLine[1] ? 0 : Math.min(gain, loss);
}

/**
 * Groups findings by theme. Corners and wedges both win safe edge discs, so they go by the side
 * that gains.
 */
function familyOf(finding: Finding): string | undefined {
  const theme = themeOf(factOf(finding));
  if (theme !== 'corner' && theme !== 'wedge') return theme;
  return finding.merit ? "the mover's edges" : "the opponent's edges";
}

/** Adds the worth of each family's counts to that of its weightiest plain finding. */
function withSymptoms(findings: readonly Valued[]): Valued[] {
  const isSymptom = (finding: Finding): boolean => SYMPTOMS.has(factOf(finding).kind);
  return findings.map((finding) => {
    const kin = findings
      .filter((other) => familyOf(other) === familyOf(finding))
      .sort((a, b) => Number(isSymptom(a)) - Number(isSymptom(b)) || b.worth - a.worth);
    if (finding !== kin[0]) return finding;
    const caused = kin.slice(1).filter(isSymptom);
    return { ...finding, worth: caused.reduce((sum, { worth }) => sum + worth, finding.worth) };
  });
}

/**
 * The reasons that are plain calculation: a single punishing answer, and the final count of discs.
 */
function* findCalculations(
  { line, bestLine, loss, gain = 0, exact }: Contrast,
  played: Variation,
  best: Variation,
  denied: number,
): Generator<Valued> {
  if (denied >= Math.max(2, PUNISHING_SHARE * loss)) {
    yield { reason: { kind: 'reply', line: line.slice(0, 2), gain: roundScore(gain) }, worth: 0 };
  }
  if (exact && played.isComplete && best.isComplete) {
    const [mine, theirs] = [played, best].map((one) => one.grid().discs(one.mover).length);
    if (mine >= theirs) return;
    const values = { played: mine, best: theirs, line: [...line], bestLine: [...bestLine] };
    const worth = Math.max(line.length, bestLine.length) <= NEAR ? loss / 2 : 0;
    yield { reason: { kind: 'count', ...values }, merit: { kind: 'endsWith', ...values }, worth };
  }
}

function finalWorth(finding: Valued, denied: number): number {
  const fact = factOf(finding);
  if (fact.kind === 'wipeout' || fact.kind === 'missedWipeout') return Infinity;
  const isOfAnswer = ANSWER_KINDS.includes(fact.kind) && pliesOf(fact) <= 2;
  const worth = isOfAnswer ? Math.max(finding.worth, denied) : finding.worth;
  return pliesOf(fact) > NEAR ? FAR_DISCOUNT * worth : worth;
}

function placeOf(finding: Finding): number {
  return ANSWER_KINDS.indexOf(factOf(finding).kind);
}
