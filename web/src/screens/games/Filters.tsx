import { listOpenings } from 'flipline/analysis';
import { Trash2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { reviewSummaries } from '../../game/reviews.ts';
import { SINGLE } from '../../game-store/model/batches.ts';
import { deleteGames, setOwn } from '../../game-store/page/games.ts';
import type { Found } from '../../game-store/worker/listing.ts';
import { t } from '../../i18n/games.ts';
import { language } from '../../i18n/language.ts';
import { Button } from '../../ui/Button.tsx';
import { search, type View, view } from './state.ts';

type Sources = Pick<Found, 'sources'>;

export function SourceChoice({ sources }: Sources): VNode {
  const words = t().games;
  return (
    <Select
      label={words.source}
      options={[...new Set([undefined, SINGLE, ...sources.keys()])]}
      value={view.value.source}
      nameOf={(choice) => (choice === undefined ? words.all : choice || words.mine)}
      onChange={(source) => search({ source })}
    />
  );
}

export function OrderChoice(): VNode {
  const words = t().games;
  const { order } = view.value;
  const byReview: View['order'][] = reviewSummaries.all?.size ? ['worst', 'best'] : [];
  return (
    <Select
      label={words.order}
      options={[...new Set<View['order']>(['newest', 'arrival', ...byReview, order])]}
      value={order}
      nameOf={(one) => words.orders[one]}
      onChange={(order) => search({ order })}
    />
  );
}

/** What can be done to the whole of the chosen source. Each button says how many games it touches. */
export function SourceTools({ sources }: Sources): VNode | null {
  const words = t().games;
  const { source } = view.value;
  const chosen = source && sources.get(source);
  if (!chosen) return null;
  const { own, games } = chosen;
  return (
    <div class="games-source">
      <p class="muted grow">{own ? words.areMine : words.areMasters}</p>
      <Button
        key={own}
        look="quiet"
        label={own ? words.makeMasters(games) : words.makeMine(games)}
        onClick={() => setOwn(source, !own)}
      />
      <Button
        iconOnly
        look="quiet"
        icon={Trash2}
        label={words.deleteSource(source)}
        onClick={() => deleteGames({ source }, () => t().games.deletedSource(source))}
      />
    </div>
  );
}

/** Says what narrows the list where no other control shows it, and takes that away. */
export function LinkChip({ sources }: Sources): VNode | null {
  const { link, source } = view.value;
  const hidesSources =
    source !== undefined && [...sources.keys()].some((other) => other !== source);
  if (!link && !hidesSources) return null;
  const { player, color, opening, from, to } = link ?? {};
  const parts = [
    source === SINGLE ? t().games.mine : source,
    player,
    color && t().side[color],
    listOpenings().find(({ line }) => line === opening)?.name[language.value],
    (from ?? to) && (from === to ? from : `${from ?? ''}–${to ?? ''}`),
  ];
  return (
    <div class={link ? 'games-chip' : 'games-chip source-alone'}>
      <span class="clip">{parts.filter(Boolean).join(' · ')}</span>
      <Button
        iconOnly
        look="quiet"
        icon={X}
        label={t().games.showAll}
        onClick={() => search({ link: undefined, source: undefined })}
      />
    </div>
  );
}

interface SelectProps<T> {
  label: string;
  options: T[];
  value: T;
  nameOf: (option: T) => string;
  onChange: (option: T) => void;
}

function Select<T>({ label, options, value, nameOf, onChange }: SelectProps<T>): VNode {
  return (
    <select
      class="input"
      aria-label={label}
      value={options.indexOf(value)}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex])}
    >
      {options.map((option, index) => (
        <option key={option} value={index}>
          {nameOf(option)}
        </option>
      ))}
    </select>
  );
}
