import { useState } from 'preact/hooks';
import type { MyGames } from '../../../shared/protocol/index.js';
import { home } from '../../content/locales/home/index.js';
import { me as t } from '../../content/locales/me/index.js';
import { GameRow } from '../../game/list/GameRow.js';
import { TimeLeft } from '../../game/list/TimeLeft.js';
import { adoptions } from '../../session/adoption.js';
import { ownState } from '../../session/own-state.js';
import { myGames } from '../../session/player.js';
import type { Answer } from '../../session/session.js';
import { useFetched } from '../../session/useFetched.js';
import { Link } from '../../ui/navigation.js';
import { RatingChange } from '../../ui/Rating.js';
import { Pending, Section } from './Section.js';

type Game = MyGames['games'][number];

/** Of the games that do not wait for the player, so many are shown at first, and then a page more with each press. */
const FIRST = 8;
const PAGE = 30;

/** Always from the start, since games change places as they go on. */
async function firstGames(count: number): Promise<Answer<Game[]>> {
  const games = new Map<string, Game>();
  for (let after: string | undefined; ;) {
    const page = await myGames(after);
    if (!page.ok) return page;
    for (const game of page.value.games) games.set(game.id, game);
    const all = [...games.values()];
    if (!page.value.next || all.filter(({ yourTurn }) => !yourTurn).length > count) return { ok: true, value: all };
    after = page.value.next;
  }
}

export function Games() {
  const [shown, setShown] = useState(FIRST);
  const fetched = useFetched(() => firstGames(shown), `${shown} ${adoptions.value}`);
  const waiting = fetched.value?.filter(({ yourTurn }) => yourTurn) ?? [];
  const others = fetched.value?.filter(({ yourTurn }) => !yourTurn) ?? [];
  return (
    <>
      <Section title={t('games.waiting')}>
        <Pending fetched={fetched} />
        {waiting.length > 0 && <GameList games={waiting} />}
        {fetched.value && waiting.length === 0 && (
          <div class="panel-title">
            <p class="hint">{t('games.none')}</p>
            <Link to="/" class="button">
              {t('play')}
            </Link>
          </div>
        )}
      </Section>
      {others.length > 0 && (
        <Section title={t('games.others')}>
          <GameList games={others.slice(0, shown)} />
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

function GameList({ games }: { games: readonly Game[] }) {
  return (
    <ul class="game-list my-games">
      {games.map((game) => (
        <GameRow
          key={game.id}
          id={game.id}
          entry={game}
          side={game.side}
          status={home(`own.${ownState(game)}`)}
          detail={detailOf(game)}
          action={home(game.result ? 'own.view' : 'own.resume')}
          urgent={game.yourTurn}
        />
      ))}
    </ul>
  );
}

function detailOf({ result, deadline, ratingChange }: Game) {
  if (result) return ratingChange !== null && <RatingChange change={ratingChange} />;
  return deadline && <TimeLeft deadline={deadline} />;
}
