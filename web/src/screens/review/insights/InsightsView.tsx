import type { Side } from 'flipline';
import type { Insights } from 'flipline/analysis';
import { ChartColumn, SearchX, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ColorAndYears } from '../../../game/ColorAndYears.tsx';
import { sparWith } from '../../../game/entrances/play.ts';
import { SIDES } from '../../../game/line.ts';
import { PlayerInput } from '../../../game/PlayerInput.tsx';
import { ReviewAll } from '../../../game/ReviewAll.tsx';
import { words } from '../../../i18n/insights.ts';
import { language } from '../../../i18n/language.ts';
import { t as preparationWords } from '../../../i18n/preparation.ts';
import { t } from '../../../i18n/review.ts';
import { go } from '../../../state/route.ts';
import { Button } from '../../../ui/Button.tsx';
import { Empty, Loading } from '../../../ui/Empty.tsx';
import { useArrival, useWhileShown } from '../../../ui/hooks.ts';
import { Bars, ResultsBar, type Row } from './Bars.tsx';
import { Habits } from './Habits.tsx';
import { Positions } from './Positions.tsx';
import { Meetings, OpeningLinks } from './Preparation.tsx';
import { RatingChart } from './RatingChart.tsx';
import { answer, filter, narrow, narrowing, player, showPlayer, watchInsights } from './state.ts';
import './insights.css';

const MOST_OPENINGS = 8;
const MOST_PERIODS = 12;
const MOST_NAMES = 12;

/** What the user's games show, or another player's. */
export function InsightsView(): VNode {
  useWhileShown(watchInsights);
  const found = answer.value;
  return (
    <div class="sheet" ref={useArrival()} tabIndex={-1}>
      <PlayerForm key={player.value} />
      {player.value !== undefined && <ColorAndYears value={narrowing.value} onChange={narrow} />}
      {!found && <Loading />}
      {found?.insights && <Report key={player.value} insights={found.insights} />}
      {found && !found.insights && <NotFound {...found} />}
      {found && !found.insights && player.value === undefined && <RatingChart />}
    </div>
  );
}

function PlayerForm(): VNode {
  const [name, setName] = useState(player.value ?? '');
  const show = (): void => showPlayer(name);
  return (
    <div class="row player-form">
      <PlayerInput label={words().player} value={name} onInput={setName} onEnter={show} />
      <Button label={words().show} onClick={show} />
    </div>
  );
}

function NotFound({ names, ambiguous }: { names: string[]; ambiguous: boolean }): VNode {
  const name = player.value;
  if (filter.value && !ambiguous) {
    return (
      <div class="card">
        <Empty icon={SearchX} text={preparationWords().preparation.noGames} />
      </div>
    );
  }
  if (name === undefined || names.length === 0) {
    return (
      <div class="card">
        <Empty icon={ChartColumn} text={name === undefined ? words().noGames : words().noNames}>
          <Button label={words().toGames} onClick={() => go('games')} />
        </Empty>
      </div>
    );
  }
  return (
    <div class="card">
      <Empty icon={SearchX} text={ambiguous ? words().several(name) : words().unknown(name)}>
        <div class="buttons">
          {names.slice(0, MOST_NAMES).map((other) => (
            <Button key={other} label={other} onClick={() => showPlayer(other)} />
          ))}
        </div>
      </Empty>
    </div>
  );
}

function Report({ insights }: { insights: Insights }): VNode {
  const { names, wins, draws, losses, repeated, departures, thrownAway, saved } = insights;
  const isUser = player.value === undefined;
  const [byColor, ...others] = chartsOf(insights).map(([title, rows]) => (
    <Bars key={title} title={title} rows={rows} />
  ));
  return (
    <>
      <section class="card insight">
        <h2>{isUser ? words().yours : names[0]}</h2>
        <Headline {...insights} />
        <div>
          <small>{words().results}</small>
          <ResultsBar {...insights} /> <small>· {words().record(wins, draws, losses)}</small>
        </div>
        <ReviewAll
          games={isUser ? undefined : (filter.value ?? { player: player.value })}
          withInsights={false}
        />
        {!isUser && (
          <div class="buttons">
            <Button
              icon={Swords}
              label={words().spar}
              onClick={() => sparWith({ player: names[0] })}
            />
            <Button label={words().yours} onClick={() => showPlayer('')} />
          </div>
        )}
      </section>
      {insights.habits.length > 0 && <Habits insights={insights} isUser={isUser} />}
      {isUser ? (
        <RatingChart />
      ) : (
        SIDES.filter((side) => insights.colors[side].games > 0).map((side) => (
          <Meetings key={side} name={names[0]} color={side} />
        ))
      )}
      {repeated.length > 0 && <Positions title={words().repeated} moves={repeated} />}
      {byColor}
      {others}
      {departures.length > 0 && <Positions title={words().departures} moves={departures} />}
      {thrownAway.length > 0 && <Positions title={words().thrownAway} moves={thrownAway} />}
      {saved.length > 0 && <Positions title={words().saved} moves={saved} />}
    </>
  );
}

function Headline({ accuracy, rating }: Insights): VNode {
  if (accuracy === null) return <p class="muted">{words().needsReviews}</p>;
  return (
    <dl class="headline">
      <div>
        <dt>{words().accuracy}</dt>
        <dd>{Math.round(accuracy)}%</dd>
      </div>
      {rating !== null && (
        <div>
          <dt>{words().playedLike}</dt>
          <dd>{10 * Math.round(rating / 10)}</dd>
        </div>
      )}
    </dl>
  );
}

function chartsOf({
  colors,
  stages,
  openings,
  periods,
  reviewed,
}: Insights): [title: string, rows: Row[]][] {
  const openingsAs = (side: Side): [string, Row[]] => [
    words().openings(t().side[side]),
    openings
      .filter(({ color }) => color === side)
      .slice(0, MOST_OPENINGS)
      .map((row) => [
        row.opening?.name[language.value] ?? words().noOpening,
        row,
        <OpeningLinks key="links" {...row} />,
      ]),
  ];
  const byStage = (['opening', 'midgame', 'endgame'] as const).map(
    (stage): Row => [words().stages[stage], stages[stage]],
  );
  return [
    [
      words().byColor,
      SIDES.filter((side) => colors[side].games > 0).map((side) => [t().side[side], colors[side]]),
    ],
    [words().byStage, reviewed > 0 ? byStage : []],
    ...SIDES.map(openingsAs),
    [words().overTime, periods.slice(-MOST_PERIODS).map((row) => [row.period, row])],
  ];
}
