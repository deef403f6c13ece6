import type { LossTally, ResultTally } from 'flipline/analysis';
import type { VNode } from 'preact';
import { words } from '../../../i18n/insights.ts';

export type Row = [label: string, tally: ResultTally | LossTally];

/** A table whose cells are bars. `mostLoss` is the loss that fills one, and is 0 with no reviews. */
export function Bars({
  title,
  rows,
  mostLoss,
}: {
  title: string;
  rows: Row[];
  mostLoss: number;
}): VNode | null {
  if (rows.length === 0) return null;
  const hasResults = 'games' in rows[0][1];
  return (
    <section class="card insight">
      <h3>{title}</h3>
      <table class="bars">
        <thead>
          <tr>
            <td />
            {hasResults && <th scope="col">{words().results}</th>}
            {mostLoss > 0 && <th scope="col">{words().loss}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, row]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {'games' in row && (
                <td>
                  <ResultsBar {...row} />
                </td>
              )}
              {mostLoss > 0 && (
                <td>
                  <div class="bar">
                    <i
                      class="bar-loss"
                      style={{ width: `${(100 * (row.meanLoss ?? 0)) / mostLoss}%` }}
                    />
                  </div>
                  <small>
                    {row.meanLoss === null
                      ? '–'
                      : words().meanLoss(row.meanLoss.toFixed(2), row.reviewed)}
                  </small>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function ResultsBar({ games, wins, draws, losses }: ResultTally): VNode {
  const known = wins + draws + losses;
  const share = known > 0 ? `${Math.round((100 * (wins + draws / 2)) / known)}%` : '–';
  return (
    <>
      <div class="bar" role="img" aria-label={words().record(wins, draws, losses)}>
        <i class="bar-wins" style={{ flex: wins }} />
        <i class="bar-draws" style={{ flex: draws }} />
        <i class="bar-losses" style={{ flex: losses }} />
      </div>
      <small>{words().share(share, games)}</small>
    </>
  );
}
