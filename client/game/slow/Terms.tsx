import type { View } from '../../../shared/protocol/index.js';
import { game } from '../../content/locales/game/index.js';
import { slow as t } from '../../content/locales/slow/index.js';
import { playerName } from '../../content/words.js';
import { Rating } from '../../ui/Rating.js';
import { NextGame } from './NextGame.js';

/** What a guest agrees to by taking the seat. */
export function GuestTerms({ view: { days, rated, players } }: { view: View }) {
  const host = players.white ?? players.black;
  if (!days && !rated) return null;
  return (
    <div class="guest-terms">
      {days && <p>{t('join.slow')}</p>}
      {rated && <p>{t('join.rated')}</p>}
      {host?.rating && (
        <p>
          <bdi>{playerName(host) ?? game(players.white ? 'white' : 'black')}</bdi> <Rating rating={host.rating} />
        </p>
      )}
    </div>
  );
}

/** Only a player's game stays listed while its host is away. */
const isChallenge = ({ days, listed, players, you }: View) =>
  Boolean(days && listed && you !== 'spectator' && players[you]?.id);

/** What the host of an open challenge reads in place of the usual invitation, until the card is chosen. */
export const invitationText = (view: View): string | null =>
  isChallenge(view) && !view.cards.white && !view.cards.black ? t('invite.listed') : null;

/** For a player whose card is chosen. */
export function LeaveNote({ view }: { view: View }) {
  if (!view.days) return null;
  const awaited = view.phase !== 'waiting' ? 'card' : isChallenge(view) ? 'listed' : view.listed ? 'unlisted' : 'guest';
  return (
    <>
      <p class="intro leave-note">{t(`wait.${awaited}`)}</p>
      <NextGame id={view.id} />
    </>
  );
}
