/** Which listed games the lobby shows, and in what order. */
import type { LobbyEntry } from '../protocol/index.js';
import { SIDES } from '../rules/types.js';
import { isNewcomer, TRUST } from './trust.js';

export const LOBBY_SIZE = 50;

/** The most games of each of these kinds, so that none can fill the lobby. */
const MOST = { challenges: 30, newcomersChallenges: 10, surplus: 15, surplusAway: 5 };

export interface Candidate {
  readonly entry: LobbyEntry;
  /** Whether a newcomer listed it from an address that had listed many. */
  readonly surplus: boolean;
}

/** By id. A player who is missing counts as one with no trust. */
export type Listers = ReadonlyMap<string, { readonly trust: number; readonly banned: boolean }>;

const playersOf = ({ players }: LobbyEntry): string[] => SIDES.flatMap((side) => players[side]?.id ?? []);

const isOpen = ({ phase, online, days }: LobbyEntry): boolean => phase === 'waiting' && (online || Boolean(days));

/** Seats that can be taken come first. Among those, and among the rest: by trust, then with a player connected. */
export function arrangeLobby(candidates: readonly Candidate[], listers: Listers): LobbyEntry[] {
  const trustIn = (id: string) => listers.get(id)?.trust ?? TRUST.none;
  const trustAt = (entry: LobbyEntry) => Math.max(TRUST.none, ...playersOf(entry).map(trustIn));
  const merits = ({ entry, surplus }: Candidate) => [isOpen(entry), trustAt(entry), !surplus, entry.online].map(Number);
  const ordered = candidates
    .filter(({ entry }) => !playersOf(entry).some((id) => listers.get(id)?.banned))
    .map((candidate) => ({ ...candidate, merits: merits(candidate) }))
    .sort((a, b) => b.merits.map((merit, at) => merit - (a.merits[at] ?? 0)).find(Boolean) ?? 0);

  const left = { ...MOST };
  const shown = new Set<string>();
  const admits = ({ entry, surplus }: Candidate) => {
    const unproven = playersOf(entry).filter((id) => trustIn(id) === TRUST.none);
    const isChallenge = isOpen(entry) && !entry.online;
    const kinds: (keyof typeof MOST | false)[] = [
      isChallenge && 'challenges',
      isChallenge && isNewcomer(trustAt(entry)) && 'newcomersChallenges',
      surplus && 'surplus',
      surplus && !entry.online && 'surplusAway',
    ];
    if (unproven.some((id) => shown.has(id)) || kinds.some((kind) => kind && left[kind] === 0)) return false;
    for (const id of unproven) shown.add(id);
    for (const kind of kinds) if (kind) left[kind]--;
    return true;
  };
  return ordered
    .filter(admits)
    .slice(0, LOBBY_SIZE)
    .map(({ entry }) => entry);
}
