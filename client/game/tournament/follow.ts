/**
 * Tells a player of their bye, and the site of their class. A tournament is followed while a page shows it, and after
 * that for as long as the player awaits a round or is its pupil.
 */
import { effect, signal, untracked, type Signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { System, TournamentView } from '../../../shared/protocol/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { isolate } from '../../content/words.js';
import { classroom } from '../../platform/classroom.js';
import { loadCatalogues } from '../../platform/language.js';
import { playSound } from '../../platform/sounds.js';
import { storedInTab } from '../../platform/storage.js';
import { wasWall } from '../../platform/wall-tab.js';
import { awaited } from '../../session/followed.js';
import { loadPlayer, me } from '../../session/player.js';
import { TournamentFeed } from '../../session/tournament-feed.js';
import { announce, notify } from '../../ui/messages.js';
import { awaitsRound, hasBye, isPupil } from './rounds.js';

const BYES_KEPT = 20;

const toldByes = storedInTab<readonly string[]>('byes', [], Array.isArray);

interface Followed {
  readonly feed: TournamentFeed;
  /** How many components show the tournament. */
  readonly viewers: Signal<number>;
}

const followed = new Map<string, Followed>();

/** Null at first. */
export function useFollowed(id: string): TournamentFeed | null {
  const [feed, setFeed] = useState<TournamentFeed | null>(null);
  useLayoutEffect(() => {
    const known = followed.get(id);
    if (known) known.viewers.value++;
    const { feed, viewers } = known ?? follow(id, 1);
    setFeed(feed);
    return () => {
      viewers.value--;
    };
  }, [id]);
  return feed;
}

export async function resumeFollowing(): Promise<void> {
  await loadCatalogues();
  for (const id of [awaited.peek(), classroom.peek() ?? []].flat()) if (!followed.has(id)) follow(id, 0);
}

function follow(id: string, viewers: number): Followed {
  const entry = { feed: new TournamentFeed(id), viewers: signal(viewers) };
  followed.set(id, entry);
  const stop = effect(() => {
    const tournament = entry.feed.tournament.value;
    const player = me.value?.id;
    // The server may have been away when the page first asked who the player is.
    if (tournament && me.value === undefined) void loadPlayer();
    const shown = entry.viewers.value > 0;
    if (!entry.feed.connection.refusal.value && (!tournament || me.value === undefined)) return;
    if (tournament && !wasWall.value) untracked(() => tellOfBye(tournament, player));
    const awaits = tournament && !tournament.days && !wasWall.value && awaitsRound(tournament, player);
    const others = awaited.peek().filter((other) => other !== id);
    awaited.value = awaits ? [id, ...others] : others;
    const isClass = tournament && !entry.feed.connection.refusal.value && isPupil(tournament, player, entry.feed.now());
    if (isClass || classroom.peek() === id) classroom.value = isClass ? id : null;
    if (shown || awaits || isClass) return;
    stop();
    entry.feed.connection.close();
    followed.delete(id);
  });
  return entry;
}

export const byeText = (system: System): string => t(system === 'swiss' ? 'own.bye.swiss' : 'own.bye.round-robin');

function tellOfBye(tournament: TournamentView, player: string | undefined): void {
  const { id, name, system, phase, rounds } = tournament;
  const bye = `${id} ${rounds.length}`;
  if (phase === 'over' || !hasBye(tournament, player) || toldByes.value.includes(bye)) return;
  toldByes.value = [bye, ...toldByes.value].slice(0, BYES_KEPT);
  playSound('arrival');
  const text = `${isolate(name)} · ${t('round', { round: rounds.length })}. ${byeText(system)}`;
  // The tournament's own pages say so for as long as the round lasts.
  if (followed.get(id)?.viewers.value) announce(text);
  else notify(text);
}
