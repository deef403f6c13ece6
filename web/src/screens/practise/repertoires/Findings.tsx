// What to mend in a repertoire. Each finding leads to its place on the analysis board.
import { Game, type Side } from 'flipline';
import { findOpening, type RepertoirePosition } from 'flipline/analysis';
import { ChevronRight } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openReview } from '../../../game/entrances/review.ts';
import { reasonText } from '../../../game/reason.ts';
import { lossText } from '../../../game/score.ts';
import { loadGame } from '../../../game-store/page/games.ts';
import type { Coverage } from '../../../game-store/worker/repertoire.ts';
import { language } from '../../../i18n/language.ts';
import { t } from '../../../i18n/practise.ts';
import { Button } from '../../../ui/Button.tsx';
import { gameText } from '../exercise/messages.ts';
import { doubts, progress } from './doubts.ts';
import { openOnBoard } from './repertoire.ts';

const FIRST_SHOWN = 4;
const MORE_SHOWN = 20;

interface Props {
  side: Side;
  /** Missing while it is worked out. */
  coverage?: Coverage;
}

export function MyDepartures({ side, coverage }: Props): VNode {
  const words = t().repertoire;
  const none = coverage?.myGames ? words.noDepartures : words.noGames;
  return (
    <Findings key={side} title={words.departures} items={coverage?.mine} none={none}>
      {({ from, move, games }) => {
        const isMine = from.color === side;
        const mine =
          from.moves.length > 0 ? words.forgot(move, from.moves) : words.unprepared(move);
        return (
          <>
            <Finding
              from={from}
              text={isMine ? mine : words.surprised(move)}
              onClick={() => openOnBoard(side, isMine ? from.line : from.line + move)}
            />
            <details>
              <summary class="muted">{t().store.count(games.length)}</summary>
              <Shortened items={games}>
                {({ id, players }) => (
                  <button type="button" class="way muted" onClick={() => openGame(id)}>
                    {gameText(players)}
                  </button>
                )}
              </Shortened>
            </details>
          </>
        );
      }}
    </Findings>
  );
}

async function openGame(id: string): Promise<void> {
  const game = await loadGame(id);
  if (game) openReview(game);
}

export function Gaps({ side, coverage }: Props): VNode {
  const words = t().repertoire;
  const none = coverage?.masterGames ? words.noGaps : words.noMasters;
  return (
    <Findings key={side} title={words.gaps} items={coverage?.gaps} none={none}>
      {({ from, move = '', count }) => (
        <Finding
          from={from}
          text={words.gap(move || words.unanswered, t().store.count(count))}
          onClick={() => openOnBoard(side, from.line + move)}
        />
      )}
    </Findings>
  );
}

export function Doubts({ side }: Props): VNode {
  const words = t().repertoire;
  const { done, total } = progress.value;
  const note = done < total ? words.judging(done, total) : undefined;
  return (
    <Findings
      key={side}
      title={words.doubts}
      items={doubts.value}
      none={words.noDoubts}
      note={note}
    >
      {({ from, verdict }) => (
        <Finding
          from={from}
          text={words.mistaken(verdict.move, lossText(verdict.loss, verdict.kind), verdict.best)}
          reason={reasonText(verdict)}
          onClick={() => openOnBoard(side, from.line)}
        />
      )}
    </Findings>
  );
}

interface ListProps<Item> {
  items: Item[];
  children: (item: Item) => ComponentChildren;
}

type FindingsProps<Item> = Omit<ListProps<Item>, 'items'> & {
  title: string;
  items?: Item[];
  /** What to say when there is nothing to list. A `note` is said in any case. */
  none: string;
  note?: string;
};

function Findings<Item>({ title, items, none, note, children }: FindingsProps<Item>): VNode {
  const said = items ? (note ?? (items.length === 0 && none)) : t().practise.checking;
  return (
    <section class="card findings">
      <h2>{title}</h2>
      {said && <p class="muted">{said}</p>}
      {items && <Shortened items={items}>{children}</Shortened>}
    </section>
  );
}

function Shortened<Item>({ items, children }: ListProps<Item>): VNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <>
      <ul>
        {items.slice(0, shown).map((item, index) => (
          <li key={index}>{children(item)}</li>
        ))}
      </ul>
      {items.length > shown && (
        <Button
          look="quiet"
          label={t().repertoire.more(items.length - shown)}
          onClick={() => setShown(shown + MORE_SHOWN)}
        />
      )}
    </>
  );
}

interface FindingProps {
  from: RepertoirePosition;
  text: string;
  reason?: string;
  onClick: () => void;
}

function Finding({ from, text, reason, onClick }: FindingProps): VNode {
  const opening = findOpening(Game.fromTranscript(from.line))?.name[language.value];
  return (
    <button type="button" class="way" onClick={onClick}>
      <span class="grow">
        <span class="muted">
          {opening} <span class="code">{from.line}</span>
        </span>
        <strong>{text}</strong>
        {reason && <span class="muted">{reason}</span>}
      </span>
      <ChevronRight size={18} aria-hidden />
    </button>
  );
}
