import './rules.css';
import './topics.css';
import { useEffect } from 'preact/hooks';
import { Link, useTitle } from '../../ui/navigation.js';
import { siteUrl } from '../../platform/urls.js';
import { Icon } from '../../ui/Icon.js';
import { language } from '../../platform/language.js';
import { LANGUAGE_NAMES, LANGUAGES } from '../../platform/translation.js';
import { rules as t } from '../../content/locales/rules/index.js';
import { BOOK, pdfName, STANDINGS } from '../../content/rulebook/book.js';
import { ChapterView, StandingLabel } from './ChapterView.js';

export default function RulesPage() {
  useTitle(t('title'));
  // The browser looked for the address's chapter before the page was drawn.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);

  return (
    <div class="page rulebook">
      <header class="stack">
        <h1>{t('title')}</h1>
        <p class="byline">{t('byline')}</p>
        <p class="summary">{t('summary')}</p>
        <p class="row">
          <Link to="/learn" class="button primary">
            {t('learn')}
          </Link>
          <a class="button" href={siteUrl(`/${pdfName(language.value)}`)} download>
            <Icon name="download" />
            {t('download')}
          </a>
        </p>
      </header>
      <nav aria-label={t('contents')}>
        <ol>
          {BOOK.map(({ name }) => (
            <li key={name}>
              <a href={siteUrl(`/rules#${name}`)}>{t(`${name}.title`)}</a>
            </li>
          ))}
        </ol>
      </nav>
      <div class="chapters">
        <Standings />
        {BOOK.map((chapter) => (
          <ChapterView key={chapter.name} chapter={chapter}>
            {chapter.name === 'print' && <Downloads />}
          </ChapterView>
        ))}
      </div>
    </div>
  );
}

function Standings() {
  return (
    <section class="panel stack standings">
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

function Downloads() {
  return (
    <p class="row">
      {LANGUAGES.map((each) => (
        <a key={each} class="button" href={siteUrl(`/${pdfName(each)}`)} lang={each} hreflang={each} download>
          <Icon name="download" />
          {LANGUAGE_NAMES[each]} (PDF)
        </a>
      ))}
    </p>
  );
}
