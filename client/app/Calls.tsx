/** On every page: someone has taken the seat of a live game that waited, or has sent a challenge. */
import { useEffect } from 'preact/hooks';
import type { MyGame } from '../../shared/protocol/index.js';
import { common } from '../content/locales/common/index.js';
import { notices as t } from '../content/locales/notices/index.js';
import { isolate } from '../content/words.js';
import { classroom } from '../platform/classroom.js';
import { page } from '../platform/router.js';
import { playSound } from '../platform/sounds.js';
import { storedInTab } from '../platform/storage.js';
import { roomPath } from '../platform/urls.js';
import { wasWall } from '../platform/wall-tab.js';
import { openGames } from '../session/my-games.js';
import { isSeeking } from '../session/own-state.js';
import { IconButton } from '../ui/Icon.js';
import { Link } from '../ui/navigation.js';

const GAMES_KEPT = 20;

/** The live games that this tab has seen wait for a stranger, and the games whose call it has answered or closed. */
const waited = storedInTab<readonly string[]>('waited', [], Array.isArray);
const answered = storedInTab<readonly string[]>('answered', [], Array.isArray);

function note(list: typeof waited, id: string): void {
  if (!list.peek().includes(id)) list.value = [id, ...list.peek()].slice(0, GAMES_KEPT);
}

const isCall = ({ id, phase, challenge }: MyGame) =>
  !answered.value.includes(id) && (challenge === 'received' || (phase !== 'waiting' && waited.value.includes(id)));

export function Calls() {
  const games = openGames.value;
  const path = page.value?.path;
  useEffect(() => {
    for (const game of games) {
      if (isSeeking(game) || (game.challenge === 'sent' && !game.days)) note(waited, game.id);
      if (isCall(game) && path === roomPath(game.id)) note(answered, game.id);
    }
  }, [games, path]);

  // Someone who is at the board already comes before a challenge.
  const calls = games.filter(
    (game) => isCall(game) && path !== roomPath(game.id) && !wasWall.value && !classroom.value,
  );
  const call = calls.find(({ phase }) => phase !== 'waiting') ?? calls[0];
  return call ? <Call key={call.id} game={call} /> : null;
}

function Call({ game: { id, challenge, opponent } }: { game: MyGame }) {
  const name = isolate(opponent?.name ?? t('call.someone'));
  const text = t(challenge ? 'call.challenge' : 'call.arrived', { name });
  useEffect(() => playSound('arrival'), []);
  useEffect(() => {
    const before = document.title;
    const title = (document.title = `● ${text}`);
    return () => {
      if (document.title === title) document.title = before;
    };
  }, [text, page.value?.path]);
  return (
    <div class="site-notice site-call">
      <p>{text}</p>
      <Link to={roomPath(id)} class="button primary">
        {t(challenge ? 'call.see' : 'call.go')}
      </Link>
      <IconButton icon="close" label={common('close')} onClick={() => note(answered, id)} />
    </div>
  );
}
