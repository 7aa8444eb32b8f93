import { signal } from '@preact/signals';
import { common } from '../../content/locales/common/index.js';
import { host as t } from '../../content/locales/host/index.js';
import { language } from '../../platform/language.js';
import { request } from '../../session/http.js';
import { refreshPlayer } from '../../session/player.js';
import { useFetched, type Fetched } from '../../session/useFetched.js';
import { notify } from '../../ui/messages.js';

/** Counts the acts, after each of which the lists are read again. */
const acts = signal(0);

export const acting = signal(false);

export const useHostList = <T>(path: string): Fetched<T> =>
  useFetched(() => request<T>(`/api/host/${path}`), `${acts.value} ${path}`);

/** Sends one act at a time, and says what came of it. Gives whether it was accepted. */
export async function act(path: string, body: object = {}): Promise<boolean> {
  if (acting.peek()) return false;
  acting.value = true;
  const answer = await request<{ changed: boolean }>(`/api/host/${path}`, { body });
  acting.value = false;
  acts.value++;
  if (answer.ok) notify(t(answer.value.changed ? 'done' : 'done.already'));
  else notify(answer.error.code === 'not-found' ? t('missing') : common(`error.${answer.error.code}`));
  if (!answer.ok && answer.error.code === 'not-moderator') void refreshPlayer();
  return answer.ok;
}

export const timeText = (at: number): string =>
  new Date(at).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
