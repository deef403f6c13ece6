import { Download, Library, SearchX, SlidersHorizontal, UserRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { EvictionWarning } from '../../game/EvictionWarning.tsx';
import { OpenFiles } from '../../game/OpenFiles.tsx';
import { ReviewAll } from '../../game/ReviewAll.tsx';
import { completeSummaries, reviewSummaries } from '../../game/reviews.ts';
import { studies } from '../../game/studies.ts';
import type { Found } from '../../game-store/worker/listing.ts';
import { t } from '../../i18n/games.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty, Loading } from '../../ui/Empty.tsx';
import { useArrival, useWhileShown } from '../../ui/hooks.ts';
import { exportGames } from './exporting.ts';
import { LinkChip, OrderChoice, SourceChoice, SourceTools } from './Filters.tsx';
import { GameRow } from './GameRow.tsx';
import { MyNames } from './MyNames.tsx';
import {
  found,
  isNarrowed,
  runSearch,
  search,
  selection,
  showMore,
  view,
  watchReviewed,
} from './state.ts';
import './games.css';

export function GamesScreen(): VNode {
  useWhileShown(runSearch);
  useWhileShown(watchReviewed);
  useEffect(() => void completeSummaries(), [reviewSummaries.all?.size]);
  // A phone folds the tools away. A wider screen always shows them.
  const [unfolded, setUnfolded] = useState(false);
  const words = t().games;
  const isEmpty = found.value?.sources.size === 0;
  return (
    <div class="sheet games-screen" ref={useArrival()} tabIndex={-1}>
      <EvictionWarning />
      <div class="games-bar">
        <input
          type="search"
          class="input"
          aria-label={words.search}
          placeholder={words.searchFor}
          value={view.value.text}
          onInput={(event) => search({ text: event.currentTarget.value })}
        />
        <OpenFiles label={t().store.import} />
        <button
          type="button"
          class="button icon-only games-fold"
          title={words.tools}
          aria-label={words.tools}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          <SlidersHorizontal size={20} aria-hidden />
        </button>
      </div>
      <Tools unfolded={unfolded} />
      {!found.value && <Loading />}
      {isEmpty && (
        <div class="card games-empty">
          <Empty icon={Library} text={words.empty} />
        </div>
      )}
      {found.value && !isEmpty && <Results {...found.value} />}
    </div>
  );
}

function Tools({ unfolded }: { unfolded: boolean }): VNode {
  const [naming, setNaming] = useState(false);
  const { total = 0, sources } = found.value ?? {};
  const narrowed = isNarrowed.value;
  return (
    <>
      <div class={unfolded ? 'games-tools unfolded' : 'games-tools'}>
        {sources?.size ? <SourceChoice sources={sources} /> : null}
        {sources?.size ? <OrderChoice /> : null}
        <Button icon={UserRound} label={t().names.title} onClick={() => setNaming(true)} />
        <Button
          icon={Download}
          label={narrowed ? t().games.exportFound(total) : t().store.export}
          disabled={total === 0 && (narrowed || !studies.all?.size)}
          onClick={() => exportGames(narrowed ? selection.value : undefined)}
        />
        {sources && <SourceTools sources={sources} />}
      </div>
      {naming && <MyNames onClose={() => setNaming(false)} />}
    </>
  );
}

function Results({ games, total, sources }: Found): VNode {
  const words = t().games;
  return (
    <>
      <div class="games-heading">
        <p class="muted grow" role="status">
          {t().store.count(total)}
        </p>
        <ReviewAll games={selection.value} />
      </div>
      <LinkChip sources={sources} />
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
