import './rules.css';
import './topics.css';
import './print.css';
import type { ComponentChildren } from 'preact';
import { siteUrl } from '../../platform/urls.js';
import { PdfLinks } from '../../ui/PdfLinks.js';
import { rules as t } from '../../content/locales/rules/index.js';
import { BOOK, STANDINGS } from '../../content/rulebook/book.js';
import { ChapterView, StandingLabel } from './ChapterView.js';

interface RulebookProps {
  /** Set when the book is shown over another page, whose address must stay as it is. */
  readonly embedded?: boolean;
  /** What stands above the contents. */
  readonly children: ComponentChildren;
}

export function Rulebook({ embedded, children }: RulebookProps) {
  const scrollTo = (name: string) => (event: MouseEvent) => {
    event.preventDefault();
    const chapter = document.getElementById(name);
    chapter?.scrollIntoView();
    chapter?.focus({ preventScroll: true });
  };

  return (
    <div class="page rulebook">
      <div class="stack rulebook-head">{children}</div>
      <nav aria-label={t('contents')}>
        <ol>
          {BOOK.map(({ name }) => (
            <li key={name}>
              <a href={siteUrl(`/rules#${name}`)} onClick={embedded ? scrollTo(name) : undefined}>
                {t(`${name}.title`)}
              </a>
            </li>
          ))}
        </ol>
      </nav>
      <div class="chapters">
        <Standings />
        {BOOK.map((chapter) => (
          <ChapterView key={chapter.name} chapter={chapter}>
            {chapter.name === 'print' && <PdfLinks />}
          </ChapterView>
        ))}
      </div>
    </div>
  );
}

function Standings() {
  return (
    <section class="panel stack standing-key">
      <h2>{t('standings')}</h2>
      <dl>
        {STANDINGS.map((standing) => (
          <div key={standing}>
            <dt>
              <StandingLabel standing={standing} />
            </dt>
            <dd>{t(`standing.${standing}.means`)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
