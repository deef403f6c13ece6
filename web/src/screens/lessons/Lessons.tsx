import { Check, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { startPlaying } from '../../game/entrances/play.ts';
import { language } from '../../i18n/language.ts';
import { t } from '../../i18n/play.ts';
import { route } from '../../state/route.ts';
import { Button } from '../../ui/Button.tsx';
import { useArrival } from '../../ui/hooks.ts';
import { COURSE } from './course.ts';
import { LessonStep } from './LessonStep.tsx';
import { finishedLessons, lessonAddress } from './progress.ts';
import './lessons.css';

/** The step that the address names, or else the list of lessons. */
export function Lessons(): VNode {
  const { query } = route.value;
  const lesson = COURSE.find(({ id }) => id === query.get('lesson'));
  if (!lesson) return <LessonList />;
  const asked = Number(query.get('step')) - 1;
  const index = asked in lesson.steps ? asked : 0;
  return <LessonStep key={`${lesson.id} ${index}`} lesson={lesson} index={index} />;
}

function LessonList(): VNode {
  const { lessons, welcome } = t();
  const finished = finishedLessons.all;
  const next = finished && COURSE.find(({ id }) => !finished.has(id));
  return (
    <div class="lessons stack" ref={useArrival()} tabIndex={-1}>
      <div>
        <h2>{lessons.title}</h2>
        <p class="muted">{lessons.about}</p>
      </div>
      <ol class="card">
        {COURSE.map(({ id, title }, index) => (
          <li key={id}>
            <a class={id === next?.id ? 'row next' : 'row'} href={lessonAddress(id)}>
              <span class="muted">{index + 1}</span>
              <span class="grow">{title[language.value]}</span>
              {finished?.has(id) && <Check size={18} role="img" aria-label={lessons.finished} />}
              {id === next?.id && <small>{index === 0 ? lessons.start : lessons.next}</small>}
            </a>
          </li>
        ))}
      </ol>
      <Button icon={Play} label={welcome.play} onClick={startPlaying} />
    </div>
  );
}
