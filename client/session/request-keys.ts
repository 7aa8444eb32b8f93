/** The `Idempotency-Key` of each POST, by which the server answers a repeat without acting on it again. */
import { randomHex } from '../platform/random.js';
import { stored } from '../platform/storage.js';
import { perServer } from '../platform/urls.js';

/**
 * These make something new each time, so their key is kept until an answer comes, for the user's own next try. The other
 * routes set a state: repeating one is harmless, while an old key would have a later request ignored.
 */
const CREATING = ['/api/games', '/api/tournaments', '/api/players', '/api/me/key', '/api/me/sign-in'];

/** As long as the server remembers a key. */
const KEPT_MS = 24 * 60 * 60_000;

interface PendingKey {
  readonly path: string;
  readonly checksum: number;
  readonly key: string;
  readonly since: number;
}

const pending = stored<readonly PendingKey[]>(
  perServer('request-keys'),
  [],
  (value) => Array.isArray(value) && value.every((item: Partial<PendingKey> | null) => item?.key),
);

/** A body may hold a name or a player's code, so it is not stored itself. */
const checksumOf = (body: object): number =>
  Array.from(JSON.stringify(body)).reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) | 0, 0);

const fresh = () => pending.peek().filter(({ since }) => Date.now() - since < KEPT_MS);

export function keyFor(path: string, body: object): string {
  const checksum = checksumOf(body);
  const known = fresh().find((entry) => entry.path === path && entry.checksum === checksum);
  if (known) return known.key;
  const key = randomHex();
  if (CREATING.includes(path)) pending.value = [...fresh(), { path, checksum, key, since: Date.now() }];
  return key;
}

/** Whether a POST to `path` has had no definite answer, perhaps before a reload. Making it again gets that answer. */
export const isUnanswered = (path: string): boolean => fresh().some((entry) => entry.path === path);

/** Makes the next such request a new one. */
export function dropKeys(matches: (entry: PendingKey) => boolean): void {
  if (pending.peek().some(matches)) pending.value = fresh().filter((entry) => !matches(entry));
}
