import { Download, Library, SearchX, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { OpenFiles } from '../../game/OpenFiles.tsx';
import { t } from '../../i18n/games.ts';
import { deleteGames, exportGames } from '../../library/games.ts';
import type { Found } from '../../library/search.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { useArrival, useWhileShown } from '../../ui/hooks.ts';
import { GameRow } from './GameRow.tsx';
import { found, query, runSearch, search, showMore } from './state.ts';
import './games.css';

export function GamesScreen(): VNode {
  useWhileShown(runSearch);
  const words = t().games;
  return (
    <div class="sheet" ref={useArrival()} tabIndex={-1}>
      <div class="games-bar">
        <input
          type="search"
          class="input"
          aria-label={words.search}
          placeholder={words.searchFor}
          value={query.value.text}
          onInput={(event) => search({ text: event.currentTarget.value })}
        />
        <OpenFiles label={t().library.import} />
        <Button
          icon={Download}
          label={t().library.export}
          disabled={!found.value?.sources.size}
          onClick={() => exportGames({})}
        />
      </div>
      {found.value ? (
        <Results {...found.value} />
      ) : (
        <div class="empty">
          <span class="spinner" />
        </div>
      )}
    </div>
  );
}

function Results({ games, total, sources }: Found): VNode {
  const words = t().games;
  if (sources.size === 0)
    return (
      <div class="card games-empty">
        <Empty icon={Library} text={words.empty} />
      </div>
    );
  return (
    <>
      <Sources sources={sources} total={total} />
      {total === 0 ? (
        <div class="card games-empty">
          <Empty icon={SearchX} text={words.noMatch} />
        </div>
      ) : (
        <ul class="card games">
          {games.map((game) => (
            <GameRow key={game.id} {...game} />
          ))}
        </ul>
      )}
      {games.length < total && <Button label={words.more} onClick={showMore} />}
    </>
  );
}

function Sources({ sources, total }: Pick<Found, 'sources' | 'total'>): VNode {
  const words = t().games;
  const { source } = query.value;
  const choices = [undefined, ...sources.keys()];
  return (
    <div class="row games-sources">
      <select
        class="input"
        aria-label={words.source}
        value={choices.indexOf(source)}
        onChange={(event) => search({ source: choices[event.currentTarget.selectedIndex] })}
      >
        {choices.map((choice, index) => (
          <option key={choice} value={index}>
            {choice === undefined ? words.all : choice || words.mine}
          </option>
        ))}
      </select>
      {source && (
        <Button
          iconOnly
          look="quiet"
          icon={Trash2}
          label={words.deleteSource(source)}
          onClick={() => deleteGames({ source }, () => t().games.deletedSource(source))}
        />
      )}
      <p class="muted" role="status">
        {t().library.count(total)}
      </p>
    </div>
  );
}
