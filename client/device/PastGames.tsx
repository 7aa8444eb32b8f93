import { useEffect, useState } from 'preact/hooks';
import { recordFileName } from '../../shared/record/file-name.js';
import { SIDES } from '../../shared/rules/index.js';
import { game as words } from '../content/locales/game/index.js';
import { local as t } from '../content/locales/local/index.js';
import { room } from '../content/locales/room/index.js';
import { dateText } from '../content/slow-words.js';
import { playerName, scoreText } from '../content/words.js';
import { ShowMore } from '../game/list/GameRow.js';
import { recordOf } from '../game/sharing/record.js';
import type { Device } from '../local/device.js';
import type { PastGame, PastPage } from '../local/messages.js';
import { saveFile } from '../platform/download.js';
import { tabVisible } from '../platform/visibility.js';
import { ConfirmDialog } from '../ui/ConfirmDialog.js';
import { IconButton } from '../ui/Icon.js';
import { notifyFailure } from '../ui/messages.js';
import { Link } from '../ui/navigation.js';

const FIRST = 3;
const MORE = 12;

/** The finished games that newer ones have replaced, the latest first. */
export function PastGames({ device }: { device: Device }) {
  const [shown, setShown] = useState(FIRST);
  const [{ games, total }, setPage] = useState<PastPage>({ games: [], total: 0 });
  const [deleting, setDeleting] = useState<string | null>(null);
  const read = () => device.pastGames(shown).then(setPage);
  useEffect(() => void read(), [shown, device.game?.view.id, tabVisible.value]);
  if (total === 0) return null;

  return (
    <section class="panel game-list past-games">
      <h2>{t('past.title')}</h2>
      <ul>
        {games.map((game) => (
          <li key={game.id}>
            <Summary {...game} />
            <IconButton icon="erase" label={t('past.delete')} onClick={() => setDeleting(game.id)} />
          </li>
        ))}
      </ul>
      <ShowMore count={total - games.length} onClick={() => setShown(shown + MORE)} />
      {deleting && (
        <ConfirmDialog
          title={t('past.deleteAsk')}
          action={t('past.delete')}
          onConfirm={() => void device.deletePast(deleting).then(read, () => notifyFailure('internal'))}
          onClose={() => setDeleting(null)}
        >
          {t('past.deleteMeans')}
        </ConfirmDialog>
      )}
    </section>
  );
}

function Summary({ view, playedAt }: PastGame) {
  if (!view?.result) return <span class="game-text hint">{t('kept.unreadable')}</span>;
  const pgn = recordOf(view);
  const [white, black] = SIDES.map((side) => <bdi key={side}>{playerName(view.players[side]) ?? words(side)}</bdi>);
  const address = new URLSearchParams({ pgn, ...(view.you !== 'spectator' && { side: view.you }) });
  return (
    <>
      <Link to={`/review#${address}`} class="game-row">
        <span class="game-text">
          <b>
            {white} – {black}
          </b>
          <span class="hint">
            {scoreText(view.result.score)} · {dateText(playedAt, { dateStyle: 'medium', timeStyle: 'short' })}
          </span>
        </span>
        <span class="past-review">{room('end.review')}</span>
      </Link>
      <IconButton icon="download" label={room('about.download')} onClick={() => saveFile(recordFileName(view), pgn)} />
    </>
  );
}
