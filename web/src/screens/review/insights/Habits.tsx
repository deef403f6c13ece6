import type { Habit, Insights } from 'flipline/analysis';
import { describeHabit } from 'flipline/words';
import { GraduationCap, Puzzle } from 'lucide-preact';
import type { VNode } from 'preact';
import { words } from '../../../i18n/insights.ts';
import { go } from '../../../state/route.ts';
import { Button } from '../../../ui/Button.tsx';
import { Position } from './Positions.tsx';
import './habits.css';

const MOST_HABITS = 3;
const MOST_EXAMPLES = 3;

/** The lesson of the course that teaches each theme. */
const LESSONS: Record<Habit['theme'], string> = {
  corner: 'corners',
  wedge: 'edges',
  quiet: 'mobility',
  parity: 'parity',
  reading: 'counting',
};

/** The kinds of mistake that cost most. Only the user is offered ways to practise. */
export function Habits({ insights, isUser }: { insights: Insights; isUser: boolean }): VNode {
  return (
    <section class="card insight">
      <h3>{words().habits}</h3>
      {insights.habits.slice(0, MOST_HABITS).map((habit, index) => (
        <details key={habit.theme} class="habit" open={index === 0}>
          <summary>
            <strong>{words().themes[habit.theme]}</strong>{' '}
            <span class="muted">{describeHabit(habit, insights.rating, words())}</span>
          </summary>
          <div class="stack">
            {isUser && <Practice theme={habit.theme} />}
            <ul class="positions">
              {habit.examples.slice(0, MOST_EXAMPLES).map((move) => (
                <Position key={`${move.game} ${move.number}`} move={move} />
              ))}
            </ul>
          </div>
        </details>
      ))}
    </section>
  );
}

function Practice({ theme }: Pick<Habit, 'theme'>): VNode {
  return (
    <>
      <p>{words().lessons[theme]}</p>
      <div class="buttons">
        <Button
          look="primary"
          icon={Puzzle}
          label={words().puzzles}
          onClick={() =>
            go(theme === 'reading' ? 'practise/puzzles' : `practise/puzzles?theme=${theme}`)
          }
        />
        <Button
          icon={GraduationCap}
          label={words().lesson}
          onClick={() => go(`play/lessons?lesson=${LESSONS[theme]}`)}
        />
      </div>
    </>
  );
}
