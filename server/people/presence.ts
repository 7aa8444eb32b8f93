import { ONLINE_BEAT_MS, type PeopleTable } from '../store/people.js';

/** Returns the task that tells the store who has come to this node, who has left it and, now and then, who is still here. */
export function presenceKeeper(table: PeopleTable, onlineHere: () => ReadonlyMap<string, unknown>, now: () => number) {
  const notedAt = new Map<string, number>();
  return async (): Promise<void> => {
    const [here, at] = [onlineHere(), now()];
    const left = [...notedAt.keys()].filter((id) => !here.has(id));
    const due = [...here.keys()].filter((id) => Math.abs(at - (notedAt.get(id) ?? -Infinity)) >= ONLINE_BEAT_MS);
    await table.noteOffline(left, at);
    for (const id of left) notedAt.delete(id);
    await table.noteOnline(due, at);
    for (const id of due) notedAt.set(id, at);
  };
}
