import { computed, signal, untracked } from '@preact/signals';
import { createPlayer, type ScoredMove } from 'flipline/player';
import * as v from 'valibot';
import { openAnalysis } from '../../game/entrances/analyse.ts';
import { isPlayable, LINE_FIELDS, type Line, replay, START } from '../../game/line.ts';
import { t } from '../../i18n/analyse.ts';
import { think } from '../../state/engine.ts';
import { messageOf, notify } from '../../state/notices.ts';
import { go, route } from '../../state/route.ts';
import { stored } from '../../storage/stored.ts';
import { makeLink, parseLink } from './link.ts';
import {
  addPath,
  mainLine,
  type Path,
  promotePath,
  removePath,
  type Tree,
  treeAt,
} from './tree.ts';

const TREE: v.GenericSchema<Tree> = v.array(
  v.object({ move: v.string(), next: v.lazy(() => TREE) }),
);
const STUDY = v.pipe(
  v.object({ ...LINE_FIELDS, tree: TREE }),
  v.check((study) => isPlayable(study)),
);

/** Every line tried, and in `moves` the one on the board. */
export const study = stored('sessionStorage', 'study', STUDY, {
  start: START,
  moves: [],
  tree: [],
});
export const game = computed(() => replay(study.value));
const position = computed(() => game.value.position);

/** The line on the board, carried on to its end. */
export const wholeLine = computed(() => {
  const { tree, moves } = study.value;
  return [...moves, ...mainLine(treeAt(tree, moves))];
});

export const inVariation = computed(() => {
  const main = mainLine(study.value.tree);
  return study.value.moves.some((move, index) => move !== main[index]);
});

export const editing = signal(false);

export function goTo(moves: Path): void {
  study.value = { ...study.value, moves, tree: addPath(study.value.tree, moves) };
}

export function play(...moves: string[]): void {
  goTo([...study.value.moves, ...moves]);
}

/** Goes to the alternative to the last move that is listed before (-1) or after (1) it. */
export function switchVariation(step: number): void {
  const { tree, moves } = study.value;
  const before = moves.slice(0, -1);
  const choices = treeAt(tree, before) ?? [];
  const other = choices[choices.findIndex(({ move }) => move === moves.at(-1)) + step];
  if (other && moves.length > 0) goTo([...before, other.move]);
}

export function promote(): void {
  study.value = { ...study.value, tree: promotePath(study.value.tree, study.value.moves) };
}

export function deleteMove(): void {
  const before = study.value;
  study.value = {
    ...before,
    moves: before.moves.slice(0, -1),
    tree: removePath(before.tree, before.moves),
  };
  const restore = (): void => {
    study.value = before;
  };
  notify({ text: t().analyse.deleted, action: { label: t().common.undo, run: restore } });
}

/** Puts a line on the board. Variations are kept if it is one of them. */
export function load({ start, moves }: Line, at = moves.length): void {
  const known = start === study.value.start && treeAt(study.value.tree, moves);
  study.value = {
    start,
    moves: moves.slice(0, at),
    tree: known ? study.value.tree : addPath([], moves),
  };
  editing.value = false;
}

openAnalysis.answer((line, at) => {
  load(line, at);
  go('analyse');
});

/** Loads the line of a link that was opened. */
export function followLink(): undefined {
  const { screen, query } = route.value;
  if (screen !== 'analyse' || query.size === 0) return;
  untracked(() => {
    try {
      load(parseLink(query));
    } catch (error) {
      notify({ text: t().analyse.badLink, detail: messageOf(error), lasting: true });
    }
  });
}

/** Keeps the line in the address bar. */
export function updateLink(): undefined {
  const link = makeLink(study.value);
  try {
    if (location.hash.startsWith('#/analyse')) history.replaceState(null, '', link);
  } catch {
    // Safari refuses after a hundred changes in quick succession, as when an arrow key is held.
  }
}

interface Evaluation {
  position: string;
  /** Best first. */
  moves: ScoredMove[];
  nodesPerSecond: number;
  done: boolean;
}

/** An unattended phone should not search until its battery is flat. */
const FIRST_SEARCH_S = 20;
const DEEPER_FACTOR = 5;

export const engineOn = signal(true);
const latest = signal<Evaluation | undefined>(undefined);
const deeper = signal({ position: '', seconds: 0 });

export const evaluation = computed(() =>
  engineOn.value && latest.value?.position === position.value ? latest.value : undefined,
);

const allowedSeconds = computed(() =>
  deeper.value.position === position.value ? deeper.value.seconds : FIRST_SEARCH_S,
);

export function goDeeper(): void {
  deeper.value = { position: position.value, seconds: allowedSeconds.value * DEEPER_FACTOR };
}

/** Scores every move on the board, deeper and deeper. */
export function runEngine(): (() => void) | undefined {
  const searched = position.value;
  const time = allowedSeconds.value;
  if (!engineOn.value || editing.value || game.peek().isOver) return undefined;

  const summarise = (
    search: { moves: ScoredMove[]; nodes: number; seconds: number },
    done = false,
  ): Evaluation => ({
    position: searched,
    moves: search.moves,
    nodesPerSecond: search.seconds && search.nodes / search.seconds,
    done,
  });
  return think<Evaluation>(
    async ({ engine, book, signal }, report) => {
      const player = await createPlayer({ engine, book, time });
      const result = await player.analyze(searched, {
        signal,
        keepTable: true,
        onProgress: (progress) => report(summarise(progress)),
      });
      return summarise(result, true);
    },
    (result) => {
      if (result.moves.length > 0) latest.value = result;
    },
  );
}
