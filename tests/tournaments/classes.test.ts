import { describe, expect, test } from 'vitest';
import { HANDOVER_MS } from '../../server/api/http/handover.js';
import { ADDRESS_RATES } from '../../server/api/limits/values.js';
import { codeOf } from '../hosts/support.js';
import { newPlayer, textOfFolder, twoPlayers } from '../players/support.js';
import { request } from '../support/client.js';
import { arenaNight, follow } from './support.js';

const lesson = (options) =>
  arenaNight({ classroom: true, chat: false, clock: { initial: 60, increment: 0 }, ...options });
const byCode = (url, code) => request(url, '/api/tournaments/by-code', { body: { code } });

describe('the code', () => {
  test('works as pupils type it, until it expires, is replaced, or the class ends', async () => {
    const { club, url, wait } = await lesson({ names: [], start: false });
    const { text } = (await club.read()).code;
    const typed = ` ${text.slice(0, 3)}-${text.slice(3)}`.toUpperCase().replaceAll('0', 'O').replaceAll('1', 'l');
    expect([text.length, (await byCode(url, typed)).body.id]).toEqual([6, club.id]);
    await club.must('code');
    const renewed = (await club.read()).code.text;
    expect([await codeOf(byCode(url, text)), await codeOf(byCode(url, renewed))]).toEqual(['not-found', undefined]);
    await wait(2 * 3_600_000 + 1);
    expect(await codeOf(byCode(url, renewed))).toBe('not-found');
    await club.must('rounds', { round: 1 });
    const atStart = (await club.read()).code.text;
    expect((await byCode(url, atStart)).status).toBe(200);
    await club.must('count');
    expect([await codeOf(byCode(url, atStart)), await codeOf(byCode(url, '\0'))]).toEqual(['not-found', 'not-found']);
  });

  test("can't be found by trying", async () => {
    const { club, url } = await lesson({ names: [], env: { RATE_LIMITS: 'on' } });
    for (let tries = 0; tries < ADDRESS_RATES.codes.burst; tries++) await byCode(url, 'wrong');
    expect(await codeOf(byCode(url, (await club.read()).code.text))).toBe('rate-limited');
  });
});

describe('the door', () => {
  test('when locked refuses newcomers, but not those who come back', async () => {
    const { club, server, url } = await lesson({ names: ['Ana', 'Pere'] });
    await server.elapse(2000);
    await club.must('settings', { locked: true });
    await club.must('leave', {}, club.players[0]);
    await club.must('join', {}, club.players[0]);
    const answer = await (await newPlayer(url)).ask(`${club.path}/join`, { body: {} });
    expect([answer.status, answer.body.error.code]).toEqual([403, 'locked']);
  });

  test('asks for approval after a removal, and shows a waiting name to the teacher alone', async () => {
    const { club, url } = await lesson({ names: ['Ana', 'Pere'], start: false });
    const wall = await follow(url, club.id);
    await club.must('remove', { player: club.players[0].id });
    const again = await club.enter('Rude');
    const applicants = (player) => player.ask(`${club.path}/applicants`);
    expect(await club.read()).toMatchObject({ approval: true, applicants: [again.id], standings: [{ name: 'Pere' }] });
    expect((await applicants(club.organiser)).body.players).toEqual([{ player: again.id, name: 'Rude' }]);
    expect(await codeOf(applicants(again))).toBe('not-organiser');

    await club.must('remove', { player: again.id });
    await club.must('join', { name: 'Anna' }, again);
    await club.must('join', { name: 'Rude' }, again);
    await club.must('readmit', { player: again.id, name: 'Anna' });
    expect((await club.read()).applicants).toEqual([again.id]);
    await club.must('join', { name: 'Anna' }, again);
    await club.must('readmit', { player: again.id, name: 'Anna' });
    expect(Object.keys(await club.points())).toEqual(['Pere', 'Anna']);
    await club.must('join', { name: 'Rude' }, again);
    expect(Object.keys(await club.points())).toEqual(['Pere']);
    expect(JSON.stringify([wall.messages, await club.read()])).not.toContain('Rude');
  });
});

describe('pausing', () => {
  test('stops every clock, the pairings and the time left, until it is resumed', async () => {
    const { club, server } = await lesson({ forfeitAfter: 30 });
    await server.elapse(2000);
    const [playing] = (await club.read()).rounds[0];
    const table = await club.table(playing);
    await table.choose({ white: 'Nb', black: 'Pe' });
    await table.play('e2e4', 'e7e5');
    await club.must('clocks', { paused: true });
    await server.elapse(400_000);
    expect(await club.read()).toMatchObject({
      paused: true,
      countAt: null,
      timeLeft: expect.closeTo(298_000, -4),
      rounds: [[{ score: null }, { score: null }]],
    });
    await club.must('clocks', { paused: false });
    await table.play('a2a3');
    expect(table.view.clock.remaining.white).toBeGreaterThan(58_000);
  });

  test.each([
    ['the end', (club) => club.must('end')],
    ['a forgotten teacher', (club) => club.organiser.ask('/api/me', { method: 'DELETE' })],
  ])('does not outlast %s', async (_, act) => {
    const { club, server } = await lesson({ names: ['Ana', 'Pere'] });
    await server.elapse(2000);
    const table = await club.table((await club.read()).rounds[0][0]);
    await table.choose({ white: 'Nb', black: 'Pe' });
    await table.play('e2e4', 'e7e5');
    await club.must('clocks', { paused: true });
    await act(club);
    expect(await table.white.send('move', { ply: 2, move: 'a2a3' })).toEqual({ ok: true });
  });

  test('is refused where games are rated', async () => {
    const { club } = await arenaNight({ rated: true, dice: 'pieces' });
    expect(await club.codeFor('clocks', { paused: true })).toBe('wrong-phase');
  });
});

describe('a handover', () => {
  const make = async (player) => (await player.ask('/api/me/handover', { body: {} })).body.token;
  const take = (url, token) => request(url, '/api/handover', { body: { token } });

  test('gives the key once, and the store holds neither in the clear', async () => {
    const { server, url, ana } = await twoPlayers();
    const token = await make(ana);
    expect(textOfFolder(server.env.DATA_DIR)).not.toMatch(new RegExp(`${token}|${ana.key}`));
    const answers = await Promise.all([take(url, token), take(url, token)]);
    expect(answers.map(({ body }) => body.key ?? body.error.code).sort()).toEqual([ana.key, 'bad-key'].sort());
  });

  test.each([
    ['a minute', ({ time }) => time.skip(HANDOVER_MS)],
    ['a new code', ({ ana }) => ana.ask('/api/me/key', { body: {} })],
    ['"Forget me"', ({ ana }) => ana.ask('/api/me', { method: 'DELETE' })],
  ])('ends with %s', async (_, end) => {
    const site = await twoPlayers();
    const token = await make(site.ana);
    await end(site);
    expect(await codeOf(take(site.url, token))).toBe('bad-key');
  });
});
