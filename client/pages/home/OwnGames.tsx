import { useEffect, useState } from 'preact/hooks';
import type { SeatGrant, View } from '../../../shared/protocol/index.js';
import { IconButton } from '../../ui/Icon.js';
import { common } from '../../content/locales/common/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { withRetries } from '../../session/http.js';
import type { Answer } from '../../session/session.js';
import { forgetSeat, seats } from '../../session/seats.js';
import { winnerOf } from '../../content/words.js';
import { GameRow } from './GameRow.js';

const PAGE = 6;

export function OwnGames() {
  const [shown, setShown] = useState(PAGE);
  if (seats.value.length === 0) return null;
  return (
    <section class="panel stack own-games">
      <h2>{t('own.title')}</h2>
      <ul class="games">
        {seats.value.slice(0, shown).map((seat) => (
          <OwnGame key={seat.id} seat={seat} />
        ))}
      </ul>
      {seats.value.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + PAGE)}>
          {t('own.more')}
        </button>
      )}
    </section>
  );
}

function OwnGame({ seat: { id, side, token } }: { seat: SeatGrant }) {
  const [answer, setAnswer] = useState<Answer<View> | null>(null);

  useEffect(() => {
    const load = () => void withRetries<View>(`/api/games/${id}`, { token }).then(setAnswer);
    const listening = new AbortController();
    document.addEventListener('visibilitychange', () => document.hidden || load(), listening);
    load();
    return () => listening.abort();
  }, [id, token]);

  const forget = <IconButton icon="close" label={t('own.forget')} onClick={() => forgetSeat(id)} />;
  if (!answer) return <li />;
  if (!answer.ok) {
    const { code } = answer.error;
    return (
      <li>
        <span class="game-text hint">{common(`error.${code}`)}</span>
        {(code === 'not-found' || code === 'bad-token') && forget}
      </li>
    );
  }
  const view = answer.value;
  const state = stateOf(view);
  return (
    <GameRow
      entry={view}
      side={side}
      status={t(`own.${state}`)}
      action={t(view.result ? 'own.review' : 'own.resume')}
      urgent={state === 'yourTurn' || state === 'choose'}
    >
      {view.result && forget}
    </GameRow>
  );
}

function stateOf({ phase, result, you, fen, cards }: View) {
  if (result) {
    const winner = winnerOf(result);
    if (winner) return winner === you ? 'won' : 'lost';
    return result.score === '*' ? 'aborted' : 'drawn';
  }
  if (phase === 'waiting') return 'waiting';
  if (you !== 'spectator' && !cards[you]) return 'choose';
  const toMove = fen.includes(' w ') ? 'white' : 'black';
  return phase === 'playing' && toMove === you ? 'yourTurn' : 'theirTurn';
}
