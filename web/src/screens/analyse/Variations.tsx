import { type Game, PASS } from 'flipline';
import { GitBranch } from 'lucide-preact';
import type { VNode } from 'preact';
import { replay, sideOf } from '../../game/line.ts';
import { Move } from '../../game/Move.tsx';
import { t } from '../../i18n/analyse.ts';
import { Empty } from '../../ui/Empty.tsx';
import { goTo, study } from './state.ts';
import type { Path, Tree } from './tree.ts';

/** The move list. Each variation is set in below the move that it replaces. */
export function Variations(): VNode {
  const { start, tree } = study.value;
  if (tree.length === 0) return <Empty icon={GitBranch} text={t().analyse.noMoves} />;
  return <div class="moves">{entries(tree, replay({ start, moves: [] }), [])}</div>;
}

/** `game` stands after `before`, and is left as it was found. */
function entries([main, ...others]: Tree, game: Game, before: Path): VNode[] {
  if (!main) return [];
  const path = [...before, main.move];
  const key = path.join('');
  const variations = others.map((other) => (
    <div class="moves variation" key={`${key} ${other.move}`}>
      {entries([other], game, before)}
    </div>
  ));

  const plies = game.history.length;
  const side = sideOf(game.turn);
  game.play(main.move);
  if (game.mustPass) game.play(PASS);
  const rest = entries(main.next, game, path);
  while (game.history.length > plies) game.undo();

  const current = key === study.value.moves.join('');
  const move = (
    <Move
      key={key}
      number={path.length}
      side={side}
      move={main.move}
      current={current}
      onClick={() => goTo(path)}
    />
  );
  return [move, ...variations, ...rest];
}
