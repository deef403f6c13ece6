import type { VNode } from 'preact';
import { ratingHistory } from '../../../game/rating.ts';
import { localDate } from '../../../i18n/dates.ts';
import { words } from '../../../i18n/insights.ts';

/** The axis runs between multiples of this. */
const STEP = 100;
/** With more games than this, dots would hide the line. */
const MOST_DOTS = 40;

/** The user's rating after each game that counted. The games are evenly spaced. */
export function RatingChart(): VNode | null {
  const points = ratingHistory.value;
  const last = points.at(-1);
  if (!last) return null;
  const ratings = points.map(({ rating }) => rating);
  const low = STEP * Math.ceil(Math.min(...ratings) / STEP - 1);
  const high = STEP * Math.floor(Math.max(...ratings) / STEP + 1);
  const places = ratings.map((rating, i) => ({
    x: `${points.length === 1 ? 50 : (100 * i) / (points.length - 1)}%`,
    y: `${(100 * (high - rating)) / (high - low)}%`,
  }));
  return (
    <section class="card insight">
      <h3>
        {words().myRating} <strong>{last.rating}</strong>{' '}
        <small>{words().ratedGames(points.length)}</small>
      </h3>
      <div class="rating-chart" role="img" aria-label={words().ratingWent(ratings[0], last.rating)}>
        <div class="rating-axis">
          <small>{high}</small>
          <small>{(high + low) / 2}</small>
          <small>{low}</small>
        </div>
        <svg aria-hidden="true">
          {['0', '50%', '100%'].map((y) => (
            <line key={y} class="rating-grid" x1="0" x2="100%" y1={y} y2={y} />
          ))}
          {places.slice(1).map(({ x, y }, i) => (
            <line key={x} x1={places[i].x} y1={places[i].y} x2={x} y2={y} />
          ))}
          {places.slice(points.length > MOST_DOTS ? -1 : 0).map(({ x, y }) => (
            <circle key={x} cx={x} cy={y} r="3" />
          ))}
        </svg>
        <div class="rating-dates">
          <small>{localDate(points[0].time)}</small>
          <small>{localDate(last.time)}</small>
        </div>
      </div>
    </section>
  );
}
