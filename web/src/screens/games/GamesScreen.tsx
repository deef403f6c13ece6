import { Download, Library, SearchX, UserRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { OpenFiles } from '../../game/OpenFiles.tsx';
import { ReviewAll } from '../../game/ReviewAll.tsx';
import { studies, titleOf } from '../../game/studies.ts';
import { exportGames } from '../../game-store/page/games.ts';
import type { Found } from '../../game-store/worker/search.ts';
import { t } from '../../i18n/games.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { useArrival, useWhileShown } from '../../ui/hooks.ts';
import { Filters } from './Filters.tsx';
import { GameRow } from './GameRow.tsx';
import { MyNames } from './MyNames.tsx';
import { found, runSearch, search, selection, showMore, view, watchReviewed } from './state.ts';
import './games.css';

export function GamesScreen(): VNode {
  useWhileShown(runSearch);
  useWhileShown(watchReviewed);
  const [naming, setNaming] = useState(false);
  const words = t().games;
  return (
    <div class="sheet" ref={useArrival()} tabIndex={-1}>
      <div class="games-bar">
        <input
          type="search"
          class="input"
          aria-label={words.search}
          placeholder={words.searchFor}
          value={view.value.text}
          onInput={(event) => search({ text: event.currentTarget.value })}
        />
        <OpenFiles label={t().library.import} />
        <Export />
        <Button icon={UserRound} label={t().names.title} onClick={() => setNaming(true)} />
      </div>
      {found.value ? (
        <Results {...found.value} />
      ) : (
        <div class="empty">
          <span class="spinner" />
        </div>
      )}
      {naming && <MyNames onClose={() => setNaming(false)} />}
    </div>
  );
}

/** Exports the games that are listed. With nothing chosen that is all, and the studies too. */
function Export(): VNode {
  const chosen = selection.value;
  const narrowed = Object.values(chosen).some(Boolean);
  const total = found.value?.total ?? 0;
  const saved = narrowed ? [] : [...(studies.all ?? [])];
  const named = saved.map(([id, { name, record }]) => ({ name: titleOf(id, name), record }));
  return (
    <Button
      icon={Download}
      label={narrowed ? t().games.exportFound(total) : t().library.export}
      disabled={total + named.length === 0}
      onClick={() => exportGames(chosen, named)}
    />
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
      <ReviewAll />
      <Filters sources={sources} total={total} />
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
