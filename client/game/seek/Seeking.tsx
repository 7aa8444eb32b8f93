import './seek.css';
import { useEffect, useState } from 'preact/hooks';
import { ANSWER_MS, type Pace } from '../../../shared/protocol/constants.js';
import { opponent } from '../../../shared/rules/index.js';
import { people as t } from '../../content/locales/people/index.js';
import { startText } from '../../content/slow-words.js';
import { NotifyPrompt } from '../../session/NotifyPrompt.js';
import { seek, sought } from '../../session/seek.js';
import { listedEvents } from '../../session/tournaments.js';
import { tournamentPath } from '../../platform/urls.js';
import { useFetched } from '../../session/useFetched.js';
import { notifyFailure } from '../../ui/messages.js';
import { Link } from '../../ui/navigation.js';
import { SafeButton } from '../../ui/SafeButton.js';
import type { GameController, TableProps } from '../state/controller.js';

/** After this long with nobody, a slow challenge is offered. */
const PATIENCE_MS = 30_000;

/** Counts whole seconds for as long as `running` holds. */
function useSeconds(running: boolean): number {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    setSeconds(0);
    const since = performance.now();
    const timer = running
      ? setInterval(() => setSeconds(Math.floor((performance.now() - since) / 1000)), 250)
      : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return seconds;
}

/** Calls this game off, and seeks another. */
async function seekInstead(controller: GameController, pace: Pace): Promise<void> {
  if (!(await controller.send('abort', {}))) return;
  const answer = await seek(pace, { replace: true });
  if (!answer.ok) notifyFailure(answer.error.code);
}

/** For the host of a listed live game, while nobody has come. */
export function Seeking({ controller, state: { view } }: TableProps) {
  const isLong = useSeconds(view.phase === 'waiting') * 1000 >= PATIENCE_MS;
  const event = useFetched(listedEvents).value?.tournaments.find(({ phase, startsAt, together }) =>
    phase === 'playing' ? !together : startsAt !== null,
  );
  return (
    <div class="stack seeking">
      <h2>{t('seeking.title')}</h2>
      <p class="intro">{t('seeking.text')}</p>
      <div class="row">
        <Link to="/puzzles" class="button">
          {t('seeking.puzzle')}
        </Link>
        <Link to="/practice" class="button">
          {t('seeking.computer')}
        </Link>
      </div>
      {/* Its room is kept from the start, so that the cards below don't move under a finger. */}
      <div class="row" inert={!isLong} style={{ visibility: isLong ? undefined : 'hidden' }}>
        <SafeButton key={isLong} class="button" onClick={() => void seekInstead(controller, 'slow')}>
          {t('seeking.slow')}
        </SafeButton>
        {event && (
          <Link to={tournamentPath(event.id)}>
            {event.startsAt === null || event.phase === 'playing'
              ? t('seeking.eventNow')
              : t('seeking.event', { time: startText(event.startsAt) })}
          </Link>
        )}
      </div>
    </div>
  );
}

export const SeekPrompt = ({ state: { view } }: TableProps) =>
  view.listed && !view.days && view.phase === 'waiting' && view.you !== 'spectator' && view.cards[view.you] ? (
    <NotifyPrompt />
  ) : null;

/** In a listed live game, gives an opponent who has not been seen at the table some time to come. */
export function NoShow({ controller, state: { view } }: TableProps) {
  const other = controller.side && opponent(controller.side);
  const present = other ? controller.server?.presence.value?.[other] : undefined;
  const [seen, setSeen] = useState(false);
  if (present && !seen) setSeen(true);

  const isDue = view.listed && !view.days && !view.result && view.phase !== 'waiting' && view.ply < 2;
  const waiting = isDue && !seen && present === false && controller.connected && !(other && view.players[other]?.bot);
  const seconds = useSeconds(waiting);
  const left = ANSWER_MS / 1000 - seconds;
  const givesUp = waiting && left <= 0 && sought.value === view.id;
  useEffect(() => {
    if (givesUp) void seekInstead(controller, 'live');
  }, [givesUp]);

  // Someone who has just taken their seat needs a moment to connect.
  if (!waiting || seconds < 2) return null;
  return (
    <div class="no-show">
      <p role="status">{t(left > 0 ? 'noShow.calling' : 'noShow.gone')}</p>
      {left > 0 && <b role="timer">{left}</b>}
      {left <= 0 && !givesUp && (
        <SafeButton class="button primary" onClick={() => void seekInstead(controller, 'live')}>
          {t('noShow.seek')}
        </SafeButton>
      )}
    </div>
  );
}
