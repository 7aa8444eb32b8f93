import type { People, Preferences, Me } from '../../shared/protocol/index.js';
import { request } from './http.js';
import { setPlayer } from './player.js';
import type { Answer } from './session.js';

export const profilePath = (id: string): string => `/p/${id}`;

export const readPeople = (): Promise<Answer<People>> => request('/api/people');

export async function setPreferences(body: Preferences): Promise<Answer<Me>> {
  const answer = await request<Me>('/api/me/preferences', { body });
  if (answer.ok) setPlayer(answer.value);
  return answer;
}
