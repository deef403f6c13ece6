import { signal } from '@preact/signals';
import type { Exploration, ExploredMove, FoundGame } from 'flipline/analysis';
import { addPath, EMPTY_TREE, treeToRecord } from 'flipline/formats';
import { Library, SearchX } from 'lucide-preact';
import type { VNode } from 'preact';
import { myGames, withNames } from '../../game/names.ts';
import { OpenFiles } from '../../game/OpenFiles.tsx';
import { lineOfRecord, resultText } from '../../game/record.ts';
import { watch } from '../../game-store/page/client.ts';
import { t } from '../../i18n/analyse.ts';
import { Empty, Loading } from '../../ui/Empty.tsx';
import { useWhileShown } from '../../ui/hooks.ts';
import { filter, MastersFilter } from './MastersFilter.tsx';
import { fromRecord, open } from './notebook.ts';
import { play, position, tab } from './state.ts';

/** A narrower share of the bar has no room for its figure. */
const LEAST_LABELLED_PERCENT = 15;

const latest = signal<Exploration | null | undefined>(undefined);

function explore(): () => void {
  const asked = position.value;
  const { own, options } = filter.value;
  const selection = own ? myGames() : { own };
  return watch(
    (store) => store.explore(asked, options, selection),
    (answer) => {
      latest.value = answer;
    },
  );
}

/** What was played here in the collections that the user has imported. */
export function Masters(): VNode {
  useWhileShown(explore);
  return (
    <>
      <MastersFilter />
      <Statistics />
    </>
  );
}

function Statistics(): VNode {
  const words = t().masters;
  const known = latest.value;
  if (known === null)
    return (
      <Empty icon={Library} text={filter.value.own ? words.noneOwn : words.empty}>
        <OpenFiles label={t().store.import} />
      </Empty>
    );
  if (known?.position !== position.value) return <Loading />;
  if (known.games === 0) return <Empty icon={SearchX} text={words.none} />;
  return (
    <>
      <table class="masters">
        <thead>
          <tr>
            <th>{words.move}</th>
            <th>{words.games}</th>
            <th>{words.results}</th>
          </tr>
        </thead>
        <tbody>
          {known.moves.map((move) => (
            <MoveRow key={move.move} {...move} />
          ))}
        </tbody>
      </table>
      <div>
        <h3 class="field-label">{words.recent}</h3>
        {known.found.map((found, index) => (
          <GameLink key={index} {...found} />
        ))}
      </div>
    </>
  );
}

function MoveRow({ move, games, blackWins, draws, whiteWins }: ExploredMove): VNode {
  const decided = Math.max(1, blackWins + draws + whiteWins);
  const [black, draw, white] = [blackWins, draws, whiteWins].map((count) =>
    Math.round((100 * count) / decided),
  );
  return (
    <tr>
      <td>
        <button type="button" class="move" onClick={() => play(move)}>
          {move}
        </button>
      </td>
      <td>{games.toLocaleString('en')}</td>
      <td>
        <div class="outcomes" role="img" aria-label={t().masters.outcomes(black, draw, white)}>
          {Object.entries({ black, draw, white }).map(([name, percent]) => (
            <span key={name} class={name} style={{ flexGrow: percent }}>
              {percent >= LEAST_LABELLED_PERCENT && `${percent}%`}
            </span>
          ))}
        </div>
      </td>
    </tr>
  );
}

function GameLink({ record, start, moves, played }: FoundGame): VNode {
  const { side } = t();
  // The library turns the whole game to match the board, its first position too.
  const show = (): void => {
    const tree = addPath(EMPTY_TREE, lineOfRecord({ start, moves }).moves);
    open(fromRecord(treeToRecord(tree, start, record), played));
    tab.value = 'moves';
  };
  const { black, white } = withNames(record);
  return (
    <button type="button" class="master-game" onClick={show}>
      <span class="grow clip">
        {black ?? side.black} – {white ?? side.white}
      </span>
      <span>{resultText(record)}</span>
      <span class="muted">{record.date}</span>
    </button>
  );
}
