import { useState } from 'preact/hooks';
import type { MyGame } from '../../../shared/protocol/index.js';
import { common } from '../../content/locales/common/index.js';
import { home } from '../../content/locales/home/index.js';
import { me as t } from '../../content/locales/me/index.js';
import { MyGameRow } from '../../game/list/MyGameRow.js';
import { linkedGames } from '../../session/adoption.js';
import { listIsStale, myGames, olderGames } from '../../session/my-games.js';
import { useFetched } from '../../session/useFetched.js';
import { Link } from '../../ui/navigation.js';
import { Pending, Section } from '../../session/Section.js';

/** Of the games that do not wait for the player, so many are shown at first, and then a page more with each press. */
const FIRST = 8;
const PAGE = 30;

export function Games() {
  const [shown, setShown] = useState(FIRST);
  const list = myGames.value;
  const first = list?.games ?? [];
  const enough = (older: readonly MyGame[]) => [...first, ...older].filter(({ yourTurn }) => !yourTurn).length > shown;
  const older = useFetched(() => olderGames(enough), `${shown} ${list?.next ?? ''}`);
  const all = [...first, ...(older.value ?? []).filter(({ id }) => !first.some((game) => game.id === id))];
  const waiting = all.filter(({ yourTurn }) => yourTurn);
  const others = all.filter(({ yourTurn }) => !yourTurn);
  const noneWaits = list && waiting.length === 0 && !linkedGames.value.some(({ yourTurn }) => yourTurn);
  return (
    <>
      {(!list || waiting.length > 0 || noneWaits) && (
        <Section title={t('games.waiting')}>
          {listIsStale.value ? (
            <p class="warning">{home('own.stale')}</p>
          ) : (
            !list && <p class="hint">{common('loading')}</p>
          )}
          {waiting.length > 0 && <GameList games={waiting} />}
          {noneWaits && (
            <div class="panel-title">
              <p class="hint">{t('games.none')}</p>
              <Link to="/" class="button">
                {t('play')}
              </Link>
            </div>
          )}
        </Section>
      )}
      <LinkedGames />
      {others.length > 0 && (
        <Section title={t('games.others')}>
          <GameList games={others.slice(0, shown)} />
          <Pending fetched={older} />
          {others.length > shown && (
            <button type="button" class="button" onClick={() => setShown(shown + PAGE)}>
              {t('games.more')}
            </button>
          )}
        </Section>
      )}
    </>
  );
}

export function LinkedGames() {
  if (linkedGames.value.length === 0) return null;
  return (
    <Section title={t('linked.title')}>
      <GameList games={linkedGames.value} />
      <p class="hint">{t('linked.text')}</p>
    </Section>
  );
}

function GameList({ games }: { games: readonly MyGame[] }) {
  return (
    <ul class="game-list my-games">
      {games.map((game) => (
        <MyGameRow key={game.id} game={game} />
      ))}
    </ul>
  );
}
