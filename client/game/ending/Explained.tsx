import { room as t } from '../../content/locales/room/index.js';
import { turnFragment } from '../history/turn-link.js';
import { WHEN, type Explanation } from './explanation.js';

/** A sentence, in which the move that took a hidden king is a link to that turn. */
export function Explained({ text, fall, onTurn }: Explanation & { onTurn: (ply: number) => void }) {
  if (!fall) return <>{text}</>;
  const [before, after] = text.split(WHEN);
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onTurn(fall.ply);
  };
  return (
    <>
      {before}
      <a href={turnFragment(fall.ply)} onClick={follow}>
        {t('end.when', { number: fall.number })}
      </a>
      {after}
    </>
  );
}
