import { useEffect } from 'preact/hooks';
import { Link, useTitle } from '../../ui/navigation.js';
import { PdfLink } from '../../ui/PdfLinks.js';
import { language } from '../../platform/language.js';
import { rules as t } from '../../content/locales/rules/index.js';
import { Rulebook } from './Rulebook.js';

export default function RulesPage() {
  useTitle(t('title'));
  // The browser looked for the address's chapter before the page was drawn.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);

  return (
    <Rulebook>
      <h1>{t('title')}</h1>
      <p class="byline">{t('byline')}</p>
      <p class="summary">{t('summary')}</p>
      <p class="row">
        <Link to="/learn" class="button primary">
          {t('learn')}
        </Link>
        <PdfLink language={language.value}>{t('download')}</PdfLink>
      </p>
    </Rulebook>
  );
}
