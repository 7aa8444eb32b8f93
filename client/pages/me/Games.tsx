import { useState } from 'preact/hooks';
import type { MyGames } from '../../../shared/protocol/index.js';
import { PIECES } from '../../content/art/pieces.js';
import { me as t } from '../../content/locales/me/index.js';
import { winnerOf } from '../../content/words.js';
import { roomPath } from '../../platform/urls.js';
import { adoptions } from '../../session/adoption.js';
import { myGames } from '../../session/player.js';
import type { Answer } from '../../session/session.js';
import { classes } from '../../ui/classes.js';
import { Drawing } from '../../ui/Drawing.js';
import { Link } from '../../ui/navigation.js';
import { Pending, Section } from './Section.js';
import { useFetched } from '../../session/useFetched.js';
import { changeText, dateText } from '../../content/slow-words.js';
import { opponentName } from './words.js';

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
    <ul class="my-games">
      {games.map((game) => (
        <li key={game.id}>
          <GameLink game={game} />
        </li>
      ))}
    </ul>
  );
}

function GameLink({ game }: { game: Game }) {
  const { id, side, opponent, yourTurn, result, rated, deadline, ratingChange } = game;
  const time =
    deadline &&
    dateText(deadline, { weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });
  const facts = [t(`state.${stateOf(game)}`), time && !result && t('games.until', { time }), rated && t('games.rated')];
  return (
    <Link to={roomPath(id)}>
      <Drawing art={PIECES[side].king} />
      <span class="my-game-text">
        <b>{opponent ? opponentName(opponent) : t('games.free')}</b>
        <span class="hint">{facts.filter(Boolean).join(' · ')}</span>
      </span>
      {ratingChange !== null && <span class={ratingChange < 0 ? 'loss' : 'gain'}>{changeText(ratingChange)}</span>}
      <span class={classes('button', { primary: yourTurn })}>
        {t(yourTurn ? 'games.play' : result ? 'games.view' : 'games.open')}
      </span>
    </Link>
  );
}

function stateOf({ phase, result, side, yourTurn }: Game) {
  if (result) {
    const winner = winnerOf(result);
    if (winner) return winner === side ? 'won' : 'lost';
    return result.score === '*' ? 'aborted' : 'drawn';
  }
  if (phase === 'playing') return yourTurn ? 'yourTurn' : 'theirTurn';
  if (yourTurn) return 'choose';
  return phase === 'waiting' ? 'waiting' : 'theirCard';
}
