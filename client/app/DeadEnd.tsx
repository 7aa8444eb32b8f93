import { CREST } from '../content/art/emblems.js';
import { Drawing } from '../components/Drawing.js';
import { common } from '../content/locales/common/index.js';
import { Link } from './Link.js';
import { useTitle } from './title.js';

export function DeadEnd({ title, text }: { title: string; text?: string }) {
  useTitle(title);
  return (
    <div class="dead-end">
      <Drawing art={CREST} />
      <h1>{title}</h1>
      {text && <p>{text}</p>}
      <Link to="/" class="button primary">
        {common('page.home')}
      </Link>
    </div>
  );
}
