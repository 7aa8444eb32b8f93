import type { Pace } from '../../shared/protocol/constants.js';
import type { SeatGrant } from '../../shared/protocol/index.js';
import { navigate, page } from '../platform/router.js';
import { storedInTab } from '../platform/storage.js';
import { roomPath } from '../platform/urls.js';
import { request } from './http.js';
import { ensurePlayer } from './player.js';
import { keepSeat } from './seats.js';
import type { Answer } from './session.js';

/** The game that this tab's last seek led to. */
export const sought = storedInTab('sought', '', (value) => typeof value === 'string');

/** Takes a seat in a fitting game or in a new one, and goes there unless the player has gone elsewhere meanwhile. */
export async function seek(pace: Pace, { replace = false } = {}): Promise<Answer<SeatGrant>> {
  const from = page.peek()?.path;
  await ensurePlayer();
  const answer = await request<SeatGrant>('/api/me/seek', { body: { pace } });
  if (!answer.ok) return answer;
  keepSeat(answer.value);
  sought.value = answer.value.id;
  if (page.peek()?.path === from) navigate(roomPath(answer.value.id), { replace });
  return answer;
}
