import type { CommandName, OfferAction, View } from '../../shared/protocol/index.js';
import type { Failure, Reply } from './session.js';

const refuse = (code: Failure): Reply => ({ ok: false, error: { code, message: code } });

/**
 * What became of a command that was given at the view `then` and has had no answer, as far as the view `now` tells.
 * Null means that it is safe to send it again, and that the server's answer will tell.
 */
export function outcomeOf(name: CommandName, payload: object, then: View, now: View): Reply | null {
  // After a restore from a backup, the same ply may be another position.
  if (name === 'move') return now.ply <= then.ply && now.fen !== then.fen ? refuse('stale-ply') : null;
  if (name !== 'draw' && name !== 'rematch') return null;

  // These two act on whatever offer stands when they arrive.
  const { action } = payload as { action: OfferAction };
  const offerIn = (view: View) => (name === 'draw' ? view.drawOffer : view.rematch.offer);
  const agreed = name === 'draw' ? now.result?.reason === 'agreement' : now.rematch.id !== null;
  if (now.version === then.version) return null;
  if (action !== 'offer' && offerIn(now) !== null && offerIn(now) === offerIn(then)) return null;
  const done = action === 'decline' ? !agreed : agreed || (action === 'offer' && offerIn(now) === now.you);
  return done ? { ok: true } : refuse('no-offer');
}
