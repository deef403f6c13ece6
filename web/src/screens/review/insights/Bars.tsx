import type { LossTally, ResultTally } from 'flipline/analysis';
import type { VNode } from 'preact';
import { words } from '../../../i18n/insights.ts';

export type Row = [label: string, tally: ResultTally | LossTally, links?: VNode];

/** A table whose cells are bars. Accuracy has a column only if some game has been reviewed. */
export function Bars({ title, rows }: { title: string; rows: Row[] }): VNode | null {
  if (rows.length === 0) return null;
  const hasResults = 'games' in rows[0][1];
  const hasAccuracy = rows.some(([, { accuracy }]) => accuracy !== null);
  return (
    <section class="card insight">
      <h3>{title}</h3>
      <table class="bars">
        <thead>
          <tr>
            <td />
            {hasResults && <th scope="col">{words().results}</th>}
            {hasAccuracy && <th scope="col">{words().accuracy}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, row, links]) => (
            <tr key={label}>
              <th scope="row">
                {label}
                {links}
              </th>
              {'games' in row && (
                <td>
                  <ResultsBar {...row} />
                </td>
              )}
              {hasAccuracy && (
                <td>
                  <AccuracyBar {...row} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function AccuracyBar({ accuracy, reviewed }: LossTally): VNode {
  if (accuracy === null) return <small>{words().notReviewed}</small>;
  return (
    <>
      <div class="bar">
        <i class="bar-accuracy" style={{ width: `${accuracy}%` }} />
      </div>
      <small>{words().share(`${Math.round(accuracy)}%`, reviewed)}</small>
    </>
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
