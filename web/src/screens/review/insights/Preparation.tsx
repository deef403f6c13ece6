// What Insights adds for another player: ways to their games, and their lines beside the user's.
import { Game, otherSide, type Side } from 'flipline';
import { findOpening, type Insights } from 'flipline/analysis';
import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { filterOf } from '../../../game/ColorAndYears.tsx';
import { openAnalysis, openStudy } from '../../../game/entrances/analyse.ts';
import { lineOf } from '../../../game/line.ts';
import { repertoireId, studies } from '../../../game/studies.ts';
import { watch } from '../../../game-store/page/client.ts';
import type { Meeting } from '../../../game-store/worker/repertoire.ts';
import { language } from '../../../i18n/language.ts';
import { t } from '../../../i18n/preparation.ts';
import { useWhileShown } from '../../../ui/hooks.ts';
import { narrowing, player } from './state.ts';

const MOST_MEETINGS = 6;

/** Links from an opening's row to its games and its board. */
export function OpeningLinks({ color, opening }: Insights['openings'][number]): VNode | null {
  if (!opening) return null;
  const words = t().preparation;
  const name = opening.name[language.value];
  const { from, to } = filterOf('', narrowing.value);
  const fields = Object.entries({ player: player.value, color, opening: opening.line, from, to });
  const query = new URLSearchParams(
    fields.flatMap(([key, value]) => (value ? [[key, `${value}`]] : [])),
  );
  return (
    <span class="opening-links">
      <a href={`#/games?${query}`} aria-label={words.of(words.toGames, name)}>
        {words.toGames}
      </a>
      <button
        type="button"
        aria-label={words.of(words.toBoard, name)}
        onClick={() => openAnalysis(lineOf(Game.fromTranscript(opening.line)))}
      >
        {words.toBoard}
      </button>
    </span>
  );
}

/** The games that `name` played as `color`, against the user's repertoire for the other side. */
export function Meetings({ name, color }: { name: string; color: Side }): VNode | null {
  const words = t().preparation;
  const side = otherSide(color);
  const [meetings, setMeetings] = useState<Meeting[]>([]);
  useWhileShown(
    useCallback(() => {
      const record = studies.all?.get(repertoireId(side))?.record;
      const games = filterOf(name, { ...narrowing.value, color });
      return watch(
        async (store) => (record?.moves ? store.meetings(record, side, games) : []),
        setMeetings,
      );
    }, [name, color]),
  );
  if (meetings.length === 0) return null;
  const lists = [
    [words.meets, meetings.filter(({ moves }) => moves.length > 0)],
    [words.leaves, meetings.filter(({ moves }) => moves.length === 0)],
  ] as const;
  return (
    <section class="card insight">
      <h3>{words.title(t().game.repertoire[side])}</h3>
      {lists.map(
        ([title, found]) =>
          found.length > 0 && (
            <div key={title}>
              <h4 class="field-label">{title}</h4>
              {found.slice(0, MOST_MEETINGS).map((meeting) => (
                <MeetingRow key={meeting.line} side={side} {...meeting} />
              ))}
            </div>
          ),
      )}
    </section>
  );
}

function MeetingRow({ side, line, moves, games }: Meeting & { side: Side }): VNode {
  const words = t().preparation;
  const game = Game.fromTranscript(line);
  return (
    <button
      type="button"
      class="meeting"
      onClick={() => openStudy(repertoireId(side), lineOf(game).moves)}
    >
      <span class="muted">
        {findOpening(game)?.name[language.value]} <span class="code">{line}</span>
      </span>
      <span>
        {moves.length > 0 ? words.prepared(moves.join(', '), games) : words.unanswered(games)}
      </span>
    </button>
  );
}
