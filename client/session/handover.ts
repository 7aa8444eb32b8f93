/** Takes this browser's player from the server's own machine to the address that phones use, where its cookie is unknown. */
import type { Handover, PlayerKey } from '../../shared/protocol/index.js';
import { publicUrl } from '../platform/public-url.js';
import { request } from './http.js';
import type { Answer } from './session.js';

/** Leaves the page, unless it fails. */
export async function handOver(tournamentId: string): Promise<Answer<Handover>> {
  const answer = await request<Handover>('/api/me/handover', { body: {} });
  if (answer.ok) location.assign(`${publicUrl('/me')}#handover=${answer.value.token}&t=${tournamentId}`);
  return answer;
}

export function handoverInAddress(): { token: string; tournamentId: string } | null {
  const [, token, tournamentId] = /^#handover=([\w-]+)&t=(\w+)$/.exec(location.hash) ?? [];
  return token && tournamentId ? { token, tournamentId } : null;
}

export const takeHandover = (token: string): Promise<Answer<PlayerKey>> =>
  request('/api/handover', { body: { token } });
