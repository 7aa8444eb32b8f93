import { PLAY_LESSONS, RULES_LESSONS } from '../../../shared/progress/lessons.js';
import { learn as t } from '../../content/locales/learn/index.js';
import { siteUrl } from '../../platform/urls.js';
import { classes } from '../../ui/classes.js';
import { Dialog } from '../../ui/Dialog.js';
import { Icon } from '../../ui/Icon.js';
import { courseOf, type Stop } from './stops.js';

interface ListProps {
  readonly stop: Stop;
  readonly done: ReadonlySet<string>;
  readonly onChoose: (stop: Stop) => void;
}

/** The lessons of the present course: a strip on a phone, and a list where there is room. */
export function Progress({ stop, done, onChoose }: ListProps) {
  return (
    <nav class="progress" aria-label={t('lessons')}>
      <ol>
        {courseOf(stop).map((name) => {
          const title = t(`${name}.title`);
          return (
            <li key={name}>
              <button
                type="button"
                class={classes('stop', { done: done.has(name) })}
                aria-current={name === stop ? 'step' : undefined}
                aria-label={done.has(name) ? t('finished', { title }) : title}
                onClick={() => onChoose(name)}
              >
                <span class="stop-mark">{done.has(name) && <Icon name="check" />}</span>
                <span class="stop-title">{title}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}

const COURSES = [
  { name: 'play', lessons: PLAY_LESSONS },
  { name: 'rules', lessons: RULES_LESSONS },
] as const;

/** Both courses, with each lesson's own link. */
export function AllLessons({ stop, done, onChoose, onClose }: ListProps & { onClose: () => void }) {
  const follow = (event: MouseEvent, name: Stop) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onClose();
    onChoose(name);
  };
  return (
    <Dialog title={t('all')} onClose={onClose}>
      {COURSES.map((course) => (
        <section key={course.name} class="course">
          <h3>{t(`course.${course.name}`)}</h3>
          <ol>
            {course.lessons.map((name) => (
              <li key={name}>
                <a
                  href={siteUrl(`/learn#${name}`)}
                  aria-current={name === stop ? 'step' : undefined}
                  aria-label={done.has(name) ? t('finished', { title: t(`${name}.title`) }) : undefined}
                  onClick={(event) => follow(event, name)}
                >
                  {t(`${name}.title`)}
                  {done.has(name) && <Icon name="check" />}
                </a>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </Dialog>
  );
}
