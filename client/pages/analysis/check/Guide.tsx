import { records as t } from '../../../content/locales/records/index.js';

/** A short record in the page's language, to type one's own by. */
export function Example() {
  return (
    <figure class="guide-example">
      <figcaption>{t('guide.example')}</figcaption>
      <pre>{t('guide.record')}</pre>
    </figure>
  );
}

export function Guide() {
  return (
    <div class="guide">
      <ul>
        <li>{t('guide.moves')}</li>
        <li>{t('guide.faces')}</li>
        <li>{t('guide.letters')}</li>
        <li>{t('guide.optional')}</li>
        <li>{t('guide.board')}</li>
      </ul>
    </div>
  );
}
