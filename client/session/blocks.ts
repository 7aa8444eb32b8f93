/** Whom this browser's player has blocked. */
import { signal } from '@preact/signals';
import type { Blocks } from '../../shared/protocol/index.js';
import { request } from './http.js';
import { me } from './player.js';
import type { Answer } from './session.js';

export type Named = Blocks['players'][number];

const list = signal<{ readonly of: string; readonly players: readonly Named[] } | null>(null);

/** Counts the changes made here, so that an answer that was overtaken by one is dropped. */
let changes = 0;

export const blockedPlayers = (): readonly Named[] => (list.value?.of === me.value?.id && list.value?.players) || [];

export const isBlocked = (id: string | undefined): boolean => blockedPlayers().some((player) => player.id === id);

export async function loadBlocks(): Promise<void> {
  const [of, before] = [me.peek()?.id, changes];
  const answer = await request<Blocks>('/api/me/blocks');
  if (of && answer.ok && changes === before) list.value = { of, players: answer.value.players };
}

export async function setBlocked(player: Named, blocked: boolean): Promise<Answer<unknown>> {
  const of = me.peek()?.id;
  const answer = await request(`/api/me/blocks/${player.id}`, { method: blocked ? 'PUT' : 'DELETE', body: {} });
  if (!of || !answer.ok) return answer;
  changes++;
  const others = blockedPlayers().filter(({ id }) => id !== player.id);
  list.value = { of, players: blocked ? [player, ...others] : others };
  return answer;
}
