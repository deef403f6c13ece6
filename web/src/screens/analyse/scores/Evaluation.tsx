import { BLACK, PASS } from 'flipline';
import type { ScoredMove } from 'flipline/player';
import { ChevronsDown, Pause, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { countText, passText, turnText } from '../../../game/describe.ts';
import { OpeningName } from '../../../game/OpeningName.tsx';
import { scoreText, trustText } from '../../../game/score.ts';
import { t } from '../../../i18n/analyse.ts';
import { engineState } from '../../../state/engine.ts';
import { Button } from '../../../ui/Button.tsx';
import { game, play } from '../state.ts';
import { marginText } from './marks.ts';
import { engineOn, evaluation, goDeeper } from './search.ts';

/** The lead, in discs for each square, at which the balance is about three quarters one colour. */
const CLEAR_LEAD = 10 / 64;

/** The position's score, how far to trust it, and the best line. */
export function Evaluation(): VNode {
  const words = t().analyse;
  const { result, turn, size } = game.value;
  const best = evaluation.value?.moves[0];
  const unproved =
    engineOn.value &&
    evaluation.value?.done &&
    evaluation.value.moves.some(({ kind }) => kind === 'search');
  const forBlack = result?.score ?? (best?.score ?? 0) * (turn === BLACK ? 1 : -1);
  const margin = result ? 0 : (best?.margin ?? 0);
  const share = (lead: number): string =>
    `${50 + 50 * Math.tanh(lead / (2 * CLEAR_LEAD * size ** 2))}%`;
  const toggle = (): void => {
    engineOn.value = !engineOn.value;
  };

  return (
    <section class="evaluation">
      <div class="row">
        {!result && (
          <p class="evaluation-score">
            <strong>{best ? scoreText(best) : '–'}</strong>
            {best && margin > 0 && <small title={words.margin}>{marginText(best)}</small>}
          </p>
        )}
        <div class="grow">
          <h2 class="clip">{turnText(game.value)}</h2>
          <p class={result ? 'muted' : 'muted clip'}>
            {result ? countText(game.value) : searchText()}
          </p>
        </div>
        {unproved && (
          <Button
            iconOnly
            look="quiet"
            icon={ChevronsDown}
            label={words.deeper}
            onClick={goDeeper}
          />
        )}
        <Button
          iconOnly
          look="quiet"
          icon={engineOn.value ? Pause : Play}
          label={engineOn.value ? words.stop : words.start}
          onClick={toggle}
        />
      </div>
      <div
        class="balance"
        title={margin > 0 ? words.margin : undefined}
        style={{ '--least': share(forBlack - margin), '--most': share(forBlack + margin) }}
      />
      <BestLine best={best} />
      <p class="muted clip">
        {passText(game.value) ?? (
          <OpeningName game={game.value} otherwise={t().game.empties(game.value.empties)} />
        )}
      </p>
    </section>
  );
}

function searchText(): string {
  const { status } = engineState.value;
  if (status !== 'ready') return t().engine.status[status];
  const stopped = !engineOn.value && t().analyse.stopped;
  if (!evaluation.value) return stopped || t().game.thinking;
  const { moves, done, nodesPerSecond } = evaluation.value;
  const speed = !done && t().analyse.speed(nodesPerSecond / 1e6);
  return [trustText(moves[0]), stopped || speed].filter(Boolean).join(' · ');
}

function BestLine({ best }: { best?: ScoredMove }): VNode {
  const line = best?.pv.filter((move) => move !== PASS) ?? [];
  return (
    <ol class="best-line" aria-label={t().analyse.bestLine}>
      {line.map((move, index) => (
        <li key={move}>
          <button
            type="button"
            tabIndex={index === 0 ? 0 : -1}
            onClick={() => play(...line.slice(0, index + 1))}
          >
            {move}
          </button>
        </li>
      ))}
    </ol>
  );
}
