import type { Signal } from '@preact/signals';
import { BLACK } from 'flipline';
import { ChevronsDown, Info, ListOrdered, Pause, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { countText, passText, turnText } from '../../../game/describe.ts';
import { OpeningName } from '../../../game/OpeningName.tsx';
import { scoreText, trustText } from '../../../game/score.ts';
import { t } from '../../../i18n/analyse.ts';
import { engineState } from '../../../state/engine.ts';
import { Button } from '../../../ui/Button.tsx';
import { Stone } from '../../../ui/Stone.tsx';
import { game, play } from '../state.ts';
import { wholeMarginText } from './marks.ts';
import { bestLine, engineOn, evaluation, goDeeper, showsLine, showsSmallPrint } from './search.ts';

/** The lead, in discs for each square, at which the balance is about three quarters one colour. */
const CLEAR_LEAD = 10 / 64;

const toggle = (setting: Signal<boolean>) => (): void => {
  setting.value = !setting.value;
};

/** The position's score, how far to trust it, and the best line. */
export function Evaluation(): VNode {
  const words = t().analyse;
  const { result, turn, size } = game.value;
  const best = evaluation.value?.moves[0];
  const forBlack = result?.score ?? (best?.score ?? 0) * (turn === BLACK ? 1 : -1);
  const margin = result ? 0 : (best?.margin ?? 0);
  const share = (lead: number): string =>
    `${50 + 50 * Math.tanh(lead / (2 * CLEAR_LEAD * size ** 2))}%`;

  return (
    <section class="evaluation">
      <div class="row">
        {!result && (
          <p class="evaluation-score">
            <strong>{best ? scoreText(best) : '–'}</strong>
            {best && margin > 0 && <small title={words.margin}>{wholeMarginText(best)}</small>}
          </p>
        )}
        <div class="grow">
          <h2 class="clip">{turnText(game.value)}</h2>
          <p class={result ? 'muted' : 'muted clip'}>
            {result ? countText(game.value) : situation(forBlack)}
          </p>
        </div>
      </div>
      <div
        class="balance"
        style={{ '--least': share(forBlack - margin), '--most': share(forBlack + margin) }}
      />
      {!result && <BestLine />}
      {!result && <Switches />}
      {!result && showsSmallPrint.value && <SmallPrint />}
    </section>
  );
}

/** The line under the heading: the proved result, the engine's state, a pass or the opening. */
function situation(forBlack: number): string | VNode {
  const { status } = engineState.value;
  const { size, empties } = game.value;
  if (evaluation.value?.moves[0].kind === 'exact') {
    const half = size ** 2 / 2;
    return t().analyse.endsWith(`${half + forBlack / 2}–${half - forBlack / 2}`);
  }
  if (!engineOn.value) return t().analyse.stopped;
  if (status !== 'ready') return t().engine.status[status];
  return (
    passText(game.value) ?? <OpeningName game={game.value} otherwise={t().game.empties(empties)} />
  );
}

function BestLine(): VNode {
  const line = bestLine.value;
  return (
    <ol class="best-line" aria-label={t().analyse.bestLine}>
      {line.map(({ number, side, move }, index) => (
        <li key={move}>
          <button
            type="button"
            class="move"
            tabIndex={index === 0 ? 0 : -1}
            onClick={() => play(...line.slice(0, index + 1).map((one) => one.move))}
          >
            <small>{number}</small>
            <Stone side={side} /> {move}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Switches(): VNode {
  const words = t().analyse;
  const { done, moves = [] } = evaluation.value ?? {};
  const canDeepen = engineOn.value && done && moves.some(({ kind }) => kind === 'search');
  const engine = engineOn.value ? { icon: Pause, ...words.stop } : { icon: Play, ...words.start };
  return (
    <div class="small-buttons">
      <Button
        look="quiet"
        icon={ListOrdered}
        {...words.showLine}
        pressed={showsLine.value}
        onClick={toggle(showsLine)}
      />
      <Button
        look="quiet"
        icon={Info}
        label={words.details}
        pressed={showsSmallPrint.value}
        onClick={toggle(showsSmallPrint)}
      />
      {canDeepen && (
        <Button look="quiet" icon={ChevronsDown} {...words.deeper} onClick={goDeeper} />
      )}
      <Button look="quiet" {...engine} onClick={toggle(engineOn)} />
    </div>
  );
}

function SmallPrint(): VNode {
  const words = t().analyse;
  const { moves, done, nodesPerSecond = 0 } = evaluation.value ?? {};
  const speed = engineOn.value && !done && words.speed(nodesPerSecond / 1e6);
  return (
    <div class="small-print muted">
      <p>{moves ? [trustText(moves[0]), speed].filter(Boolean).join(' · ') : t().game.thinking}</p>
      <ul class="legend">
        <li class="best">{t().score.best}</li>
        {Object.entries(words.tones).map(([tone, name]) => (
          <li key={tone} class={tone}>
            {name}
          </li>
        ))}
      </ul>
      <p>{words.uncoloured}</p>
      <p>{words.margin}</p>
    </div>
  );
}
