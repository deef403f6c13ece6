import { computed } from '@preact/signals';
import { colorName, type Game, PASS, type Side } from 'flipline';
import type { MoveNode, MovePath } from 'flipline/formats';
import { GitBranch } from 'lucide-preact';
import type { VNode } from 'preact';
import { replay } from '../../game/line.ts';
import { Move } from '../../game/Move.tsx';
import { sizeOf } from '../../game-store/model/tree-size.ts';
import { t } from '../../i18n/analyse.ts';
import { Empty } from '../../ui/Empty.tsx';
import { notebook } from './notebook.ts';
import { goTo } from './state.ts';

interface Entry {
  key: string;
  path: MovePath;
  side: Side;
  comment?: string;
  /** Whether the moves that follow it are left out. */
  isFolded?: boolean;
  /** The lines that could have been played in its place. */
  variations: Entry[][];
}

const tree = computed(() => notebook.value.tree);
const start = computed(() => notebook.value.start);
/** A larger tree would take seconds to draw, so its variations open only along the line on the board. */
const MOST_UNFOLDED = 2000;

const isLarge = computed(() => sizeOf(tree.value) > MOST_UNFOLDED);
const openPath = computed(() => (isLarge.value ? notebook.value.moves : undefined));
const mainEntries = computed(() =>
  entriesOf(tree.value.children, replay({ start: start.value, moves: [] }), []),
);

function isOpen(path: MovePath): boolean {
  const open = openPath.value;
  return !open || path.every((move, index) => move === open[index]);
}

/** `game` stands after `before`, and is left as it was found. */
function entriesOf([main, ...others]: readonly MoveNode[], game: Game, before: MovePath): Entry[] {
  if (!main) return [];
  const path = [...before, main.move];
  const variations = others.map((other) => {
    const isFolded = other.children.length > 0 && !isOpen([...before, other.move]);
    const [first, ...rest] = entriesOf(
      [isFolded ? { ...other, children: [] } : other],
      game,
      before,
    );
    return [{ ...first, isFolded }, ...rest];
  });
  const entry = {
    key: path.join(''),
    path,
    side: colorName(game.turn),
    comment: main.comment,
    variations,
  };

  const plies = game.history.length;
  game.play(main.move);
  if (game.mustPass) game.play(PASS);
  const rest = entriesOf(main.children, game, path);
  while (game.history.length > plies) game.undo();
  return [entry, ...rest];
}

/** The move list. Each comment and variation is set in below its move. */
export function Variations(): VNode {
  const { comment, children } = tree.value;
  if (children.length === 0) return <Empty icon={GitBranch} text={t().analyse.noMoves} />;
  return (
    <div class="moves">
      {comment && <p class="comment">{comment}</p>}
      {show(mainEntries.value, notebook.value.moves.join(''))}
    </div>
  );
}

function show(entries: Entry[], current: string): VNode[] {
  return entries.flatMap(({ key, path, side, comment, variations, isFolded }) => [
    <Move
      key={key}
      number={path.length}
      side={side}
      move={path[path.length - 1]}
      current={key === current}
      flaw={isFolded ? { sign: '…', spoken: t().analyse.folded } : undefined}
      onClick={() => goTo(path)}
    />,
    ...(comment
      ? [
          <p class="comment" key={`${key} comment`}>
            {comment}
          </p>,
        ]
      : []),
    ...variations.map((line) => (
      <div class="moves variation" key={`${line[0].key} variation`}>
        {show(line, current)}
      </div>
    )),
  ]);
}
