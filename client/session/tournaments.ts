/** The requests about tournaments. What comes of them is learnt from a `TournamentFeed`. */
import type {
  ActionBody,
  Applicants,
  CreateTournamentRequest,
  MyTournaments,
  TournamentAction,
  TournamentReceipt,
} from '../../shared/protocol/index.js';
import { hasLobby } from '../platform/lobby-setting.js';
import type { Language } from '../platform/translation.js';
import { siteUrl } from '../platform/urls.js';
import { request } from './http.js';
import { ensurePlayer, loadPlayer } from './player.js';
import type { Answer } from './session.js';

export const wallPath = (id: string): string => `/t/${id}/wall`;

export const gamesUrl = (id: string): string => siteUrl(`/api/tournaments/${id}/pgn`);
export const standingsUrl = (id: string, language: Language): string =>
  siteUrl(`/api/tournaments/${id}/standings.csv?language=${language}`);

export async function createTournament(body: CreateTournamentRequest): Promise<Answer<TournamentReceipt>> {
  await ensurePlayer();
  return request('/api/tournaments', { body });
}

export async function myTournaments(): Promise<Answer<MyTournaments>> {
  if ((await loadPlayer()) === null) return { ok: true, value: { tournaments: [] } };
  return request('/api/me/tournaments');
}

export async function act<Action extends TournamentAction>(
  id: string,
  action: Action,
  body: ActionBody<Action>,
): Promise<Answer<TournamentReceipt>> {
  if (action === 'join') await ensurePlayer();
  return request(`/api/tournaments/${id}/${action}`, { body });
}

export const calendarUrl = (id: string): string => siteUrl(`/api/tournaments/${id}/calendar.ics`);

export const listedEvents = (): Promise<Answer<MyTournaments>> =>
  hasLobby ? request('/api/tournaments') : Promise.resolve({ ok: true, value: { tournaments: [] } });

export const seriesOf = (id: string): Promise<Answer<MyTournaments>> => request(`/api/tournaments/${id}/series`);

export const applicantsOf = (id: string): Promise<Answer<Applicants>> => request(`/api/tournaments/${id}/applicants`);

export const findClass = (code: string): Promise<Answer<TournamentReceipt>> =>
  request('/api/tournaments/by-code', { body: { code } });
