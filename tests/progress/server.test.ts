import { expect, test } from 'vitest';
import { MAX_FACTS } from '../../server/store/progress.js';
import { newPlayer, textOfFolder, twoPlayers } from '../players/support.js';
import { request } from '../support/client.js';
import { addFacts, factIds, lessonFact } from './support.js';

test('a fact that is sent twice counts once, as it first came, and only its player reads it', async () => {
  const { url, ana, pere } = await twoPlayers();
  await Promise.all([addFacts(ana, lessonFact('a'), lessonFact('a')), addFacts(ana, lessonFact('a'))]);
  await addFacts(ana, lessonFact('a', 'rook'), lessonFact('b'));
  expect((await ana.ask('/api/me/progress')).body).toEqual({ facts: [lessonFact('a'), lessonFact('b')], total: 2 });
  expect((await ana.ask('/api/me/progress?after=1')).body).toEqual({ facts: [lessonFact('b')], total: 2 });
  expect(await factIds(pere)).toEqual([]);
  expect((await request(url, '/api/me/progress')).status).toBe(401);
});

test.each([
  [{ type: 'medal' }, 'type'],
  [{ id: 'a b' }, 'id'],
  [{ at: -1 }, 'at'],
  [{ lesson: '<b>' }, 'lesson'],
])('a fact with %j is refused by name, with all its batch', async (fault, field) => {
  const { ana } = await twoPlayers();
  const { status, body } = await addFacts(ana, lessonFact('a'), { ...lessonFact('b'), ...fault });
  expect([status, body.error.message]).toEqual([400, expect.stringContaining(field)]);
  expect(await factIds(ana)).toEqual([]);
});

test('a merge gives the heir the union, after what they had, and a new code keeps it', async () => {
  const { url, ana, pere } = await twoPlayers();
  await addFacts(ana, ...['a', 'both', 'b'].map((id) => lessonFact(id)));
  await addFacts(pere, ...['both', 'c'].map((id) => lessonFact(id)));
  await ana.ask('/api/me/sign-in', { body: { key: pere.key, merge: true } });
  expect((await addFacts(ana, lessonFact('late'))).status).toBe(401);
  pere.key = (await pere.ask('/api/me/key', { body: {} })).body.key;
  await addFacts(pere, lessonFact('d'));
  expect(await factIds(pere)).toEqual(['both', 'c', 'a', 'b', 'd']);
  expect(await factIds(await newPlayer(url))).toEqual([]);
});

test('"Forget me" leaves no fact in the store’s files, nor one that was on its way', async () => {
  const { server, ana, wait } = await twoPlayers();
  await addFacts(ana, lessonFact('telltale'));
  expect(textOfFolder(server.env.DATA_DIR)).toContain('telltale');
  await ana.ask('/api/me', { method: 'DELETE' });
  expect(await server.app.store.progress.add(ana.id, [lessonFact('telltale2')])).toBe('retired');
  await expect.poll(() => wait(1).then(() => textOfFolder(server.env.DATA_DIR))).not.toContain('telltale');
});

test('a full progress is read in pages, takes repeats, and refuses more with its limit', async () => {
  const { server, ana } = await twoPlayers();
  const ids = Array.from({ length: MAX_FACTS }, (_, at) => `f${at}`);
  for (let at = 0; at < MAX_FACTS; at += 500)
    await server.app.store.progress.add(
      ana.id,
      ids.slice(at, at + 500).map((id) => lessonFact(id)),
    );
  expect((await addFacts(ana, lessonFact('f7'))).status).toBe(200);
  expect((await addFacts(ana, lessonFact('more'))).body.error).toEqual({
    code: 'too-large',
    message: expect.stringContaining('20000'),
  });
  expect(await factIds(ana)).toEqual(ids);
});
