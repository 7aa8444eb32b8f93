import './learn.css';
import './coach.css';
import './finale.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isPlayLesson, lessonsDone, PLAY_LESSONS, RULES_LESSONS } from '../../../shared/progress/lessons.js';
import { learn as t } from '../../content/locales/learn/index.js';
import { navigate } from '../../platform/router.js';
import { facts, note, progressIsRead } from '../../progress/progress.js';
import { useTitle } from '../../ui/navigation.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { Finale } from './Finale.js';
import { GOOD_PLAY } from './good-play.js';
import { AllLessons, Progress } from './LessonList.js';
import { LESSONS } from './lessons.js';
import { LessonView } from './LessonView.js';
import { firstStop, keepPlace, stopAfter } from './stops.js';

await progressIsRead;

export default function LearnPage() {
  const done = lessonsDone(facts.value);
  // Not the bookmark itself, which another tab may move in the middle of this one's lesson.
  const [stop, setStop] = useState(() => firstStop(done));
  const [listing, setListing] = useState(false);
  const title = useRef<HTMLHeadingElement>(null);
  const opened = useRef(stop);
  const course = isPlayLesson(stop) ? GOOD_PLAY : LESSONS;
  const index = course.findIndex(({ name }) => name === stop);
  const lesson = course[index];
  const following = stopAfter(stop);
  // Each lesson has its Skip where the one before had its Next.
  const guard = useDoubleTapGuard(stop);

  useTitle(`${t(`${stop}.title`)} · ${t('title')}`);
  useLayoutEffect(() => {
    keepPlace(stop);
    if (opened.current !== stop) title.current?.focus({ preventScroll: true });
    opened.current = stop;
  }, [stop]);
  useLayoutEffect(() => {
    const follow = () => setStop(firstStop(lessonsDone(facts.peek())));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  const finish = () => {
    if (!done.has(stop)) void note({ type: 'lesson', lesson: stop });
    keepPlace(stop, following);
  };

  const goOn = (finished: boolean) => {
    if (finished && isPlayLesson(stop)) navigate(`/puzzles#lesson=${stop}`);
    else if (following) setStop(following);
    else navigate('/puzzles');
  };

  const restart = () => {
    void note({ type: 'restart' });
    setStop(RULES_LESSONS[0]);
  };

  const heading = (
    <div class="lesson-head">
      <h1 ref={title} tabIndex={-1}>
        {t(`${stop}.title`)}
      </h1>
      {lesson && (
        <button type="button" aria-haspopup="dialog" title={t('all')} onClick={() => setListing(true)}>
          {t('count', { number: index + 1, total: course.length })}
        </button>
      )}
    </div>
  );

  return (
    <div class="learn" {...guard}>
      {lesson ? (
        <LessonView key={stop} lesson={lesson} heading={heading} onDone={finish} onNext={goOn} />
      ) : (
        <Finale
          heading={heading}
          onRestart={restart}
          onMore={() => setStop(PLAY_LESSONS.find((name) => !done.has(name)) ?? 'choice')}
        />
      )}
      <Progress stop={stop} done={done} onChoose={setStop} />
      {listing && <AllLessons stop={stop} done={done} onChoose={setStop} onClose={() => setListing(false)} />}
    </div>
  );
}
