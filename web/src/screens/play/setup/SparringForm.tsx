import { useSignal, useSignalEffect } from '@preact/signals';
import { otherSide } from 'flipline';
import type { VNode } from 'preact';
import { PlayerInput } from '../../../game/PlayerInput.tsx';
import { watch } from '../../../game-store/page/client.ts';
import type { Partner, PartnerReport } from '../../../game-store/worker/sparring.ts';
import { t } from '../../../i18n/play.ts';
import { Button } from '../../../ui/Button.tsx';
import { savedGame, setOptions } from '../state.ts';

function setPartner(changes: Partner): void {
  setOptions({ partner: { ...savedGame.value.partner, ...changes } });
}

/** Chooses whose openings the computer plays, and says how many games that gives it. */
export function SparringForm(): VNode {
  const { player = '', source } = savedGame.value.partner;
  const { sparring } = t();
  const report = useSignal<PartnerReport | undefined>(undefined);
  useSignalEffect(() => {
    const { partner, side } = savedGame.value;
    return watch(
      (store) => store.describePartner(partner, otherSide(side)),
      (answer) => {
        report.value = answer;
      },
    );
  });
  const sources = report.value?.sources ?? [];

  return (
    <div class="stack">
      <div class="row">
        <PlayerInput
          label={sparring.player}
          value={player}
          onInput={(player) => setPartner({ player })}
        />
        <label class="field grow">
          <span class="field-label">{sparring.source}</span>
          <select
            class="input"
            value={source === undefined ? -1 : sources.indexOf(source)}
            onChange={(event) => setPartner({ source: sources[Number(event.currentTarget.value)] })}
          >
            <option value={-1}>{sparring.allSources}</option>
            {sources.map((name, index) => (
              <option key={name} value={index}>
                {name || sparring.ownGames}
              </option>
            ))}
          </select>
        </label>
      </div>
      {report.value && <Findings report={report.value} />}
    </div>
  );
}

function Findings({ report }: { report: PartnerReport }): VNode {
  const { sparring } = t();
  const { games, player, sources, fault, names = [] } = report;
  const side = t().side[otherSide(savedGame.value.side)];
  const found = fault ? sparring.faults[fault] : sparring.found(games, side, player);
  return (
    <>
      <p class="muted" role="status">
        {sources.length === 0 ? sparring.noGames : found}
      </p>
      {names.length > 0 && (
        <div class="buttons">
          {names.map((name) => (
            <Button key={name} label={name} onClick={() => setPartner({ player: name })} />
          ))}
        </div>
      )}
    </>
  );
}
