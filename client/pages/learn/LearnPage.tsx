import './learn.css';
import './coach.css';
import './finale.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { stored, storedChoice } from '../../platform/storage.js';
import { useTitle } from '../../ui/navigation.js';
import { classes } from '../../ui/classes.js';
import { Icon } from '../../ui/Icon.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { learn as t } from '../../content/locales/learn/index.js';
import { Finale } from './Finale.js';
import { LESSONS } from './lessons.js';
import { LessonView } from './LessonView.js';

const STOPS = [...LESSONS.map(({ name }) => name), 'end'] as const;
type Stop = (typeof STOPS)[number];

const bookmark = storedChoice<Stop>('lesson', STOPS, LESSONS[0].name);
const finished = stored<readonly Stop[]>('lessons-done', [], Array.isArray);

export default function LearnPage() {
  // Not the bookmark itself, which another tab may move in the middle of this one's lesson.
  const [stop, setStop] = useState(bookmark.peek());
  const title = useRef<HTMLHeadingElement>(null);
  const opened = useRef(stop);
  const index = STOPS.indexOf(stop);
  const lesson = LESSONS[index];
  const following = STOPS[index + 1] ?? 'end';
  // Each lesson has its Skip where the one before had its Next.
  const guard = useDoubleTapGuard(stop);

  useTitle(`${t(`${stop}.title`)} · ${t('title')}`);
  useLayoutEffect(() => {
    if (opened.current !== stop) title.current?.focus({ preventScroll: true });
    opened.current = stop;
  }, [stop]);

  const goTo = (wanted: Stop) => setStop((bookmark.value = wanted));

  const finish = () => {
    if (!finished.value.includes(stop)) finished.value = [...finished.value, stop];
    bookmark.value = following;
  };

  const restart = () => {
    finished.value = [];
    goTo(LESSONS[0].name);
  };

  const heading = (
    <h1 ref={title} tabIndex={-1}>
      {t(`${stop}.title`)} {lesson && <small>{t('count', { number: index + 1, total: LESSONS.length })}</small>}
    </h1>
  );

  return (
    <div class="learn" {...guard}>
      {lesson ? (
        <LessonView key={stop} lesson={lesson} heading={heading} onDone={finish} onNext={() => goTo(following)} />
      ) : (
        <Finale heading={heading} onRestart={restart} />
      )}
      <Progress stop={stop} onChoose={goTo} />
    </div>
  );
}

function Progress({ stop, onChoose }: { stop: Stop; onChoose: (stop: Stop) => void }) {
  return (
    <nav class="progress" aria-label={t('lessons')}>
      <ol>
        {STOPS.map((name) => {
          const done = finished.value.includes(name);
          const title = t(`${name}.title`);
          return (
            <li key={name}>
              <button
                type="button"
                class={classes('stop', { done })}
                aria-current={name === stop ? 'step' : undefined}
                aria-label={done ? t('finished', { title }) : title}
                onClick={() => onChoose(name)}
              >
                <span class="stop-mark">{done && <Icon name="check" />}</span>
                <span class="stop-title">{title}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
