import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { reviewSummaries } from '../../game/reviews.ts';
import { SINGLE } from '../../game-store/model/batches.ts';
import { deleteGames, setOwn } from '../../game-store/page/games.ts';
import type { Found } from '../../game-store/worker/search.ts';
import { t } from '../../i18n/games.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { byLoss, search, view } from './state.ts';

const LEAST_LOSSES = [0, 10, 20, 40, 80];

/** Chooses a source and, once there are reviews, an order and a least loss. */
export function Filters({ sources, total }: Pick<Found, 'sources' | 'total'>): VNode {
  const words = t().games;
  const { source, order, leastLoss } = view.value;
  const choices = [...new Set([undefined, SINGLE, ...sources.keys()])];
  const orders = Object.keys(words.orders) as (typeof order)[];
  return (
    <>
      <div class="games-filters">
        <Select
          label={words.source}
          options={choices}
          value={source}
          nameOf={(choice) => (choice === undefined ? words.all : choice || words.mine)}
          onChange={(source) => search({ source })}
        />
        {(byLoss.value || Boolean(reviewSummaries.all?.size)) && (
          <>
            <Select
              label={words.order}
              options={orders}
              value={order}
              nameOf={(one) => words.orders[one]}
              onChange={(order) => search({ order })}
            />
            <Select
              label={words.loss}
              options={LEAST_LOSSES}
              value={leastLoss}
              nameOf={words.leastLoss}
              onChange={(leastLoss) => search({ leastLoss })}
            />
          </>
        )}
        <p class="muted" role="status">
          {t().library.count(total)}
        </p>
      </div>
      {source && (
        <div class="row games-source">
          <Choice
            hideLabel
            label={words.whose}
            options={words.owners}
            value={sources.get(source)?.own ? 'own' : 'masters'}
            onChange={(owner) => setOwn(source, owner === 'own')}
          />
          <Button
            iconOnly
            look="quiet"
            icon={Trash2}
            label={words.deleteSource(source)}
            onClick={() => deleteGames({ source }, () => t().games.deletedSource(source))}
          />
        </div>
      )}
    </>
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
