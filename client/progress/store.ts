/** This device's copy of the facts, in IndexedDB and the same in every tab. Where storage is denied it lasts for the visit. */
import { signal, type ReadonlySignal } from '@preact/signals';
import { createStore, delMany, setMany, values } from 'idb-keyval';
import type { Fact } from '../../shared/protocol/index.js';
import { stored } from '../platform/storage.js';
import { perServer } from '../platform/urls.js';
import { pause } from '../session/retry.js';
import { progressBegun } from './begun.js';

export interface KeptFact {
  readonly fact: Fact;
  /** The player for whom the server has it; null until it has been sent. */
  readonly owner: string | null;
}

/** A page waits no longer than this for a database that doesn't open. */
const OPEN_MS = 2000;

const database = createStore(perServer('rey-oculto-progress'), 'facts');
/** A new random number after each change, by which tabs tell each other to read again. */
const version = stored(perServer('progress-version'), 0, Number.isFinite);
const byId = signal<ReadonlyMap<string, KeptFact>>(new Map());

export const kept: ReadonlySignal<ReadonlyMap<string, KeptFact>> = byId;

/** Counts this tab's changes, so that a reading which one has overtaken is made again. */
let changes = 0;

async function read(): Promise<void> {
  const before = changes;
  const all = await values<KeptFact>(database);
  if (changes !== before) return read();
  byId.value = new Map(all.map((one) => [one.fact.id, one]));
}

const readIfAllowed = () => read().catch(() => undefined);

/** Settles once `kept` holds what was stored. */
export const keptIsRead = Promise.race([readIfAllowed(), pause(OPEN_MS)]);

let ownVersion = version.peek();
version.subscribe((latest) => latest !== ownVersion && void readIfAllowed());

/** Returns whether the browser has stored the change. */
async function change(next: ReadonlyMap<string, KeptFact>, write: () => Promise<void>): Promise<boolean> {
  changes++;
  byId.value = next;
  progressBegun.value = next.size > 0;
  try {
    await write();
    version.value = ownVersion = Math.random();
    return true;
  } catch {
    return false;
  }
}

export function keep(facts: readonly Fact[], owner: string | null): Promise<boolean> {
  const entries = facts.map((fact): [string, KeptFact] => [fact.id, { fact, owner }]);
  if (entries.length === 0) return Promise.resolve(true);
  return change(new Map([...byId.peek(), ...entries]), () => setMany(entries, database));
}

export async function drop(matches: (one: KeptFact) => boolean): Promise<void> {
  const all = [...byId.peek()];
  const ids = all.filter(([, one]) => matches(one)).map(([id]) => id);
  if (ids.length > 0) await change(new Map(all.filter(([, one]) => !matches(one))), () => delMany(ids, database));
}
