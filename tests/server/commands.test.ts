import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { scriptedThrows } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openTable } from '../support/table.js';

async function tableWith(options, turns = []) {
  const { url } = await startServer({ throws: scriptedThrows(turns) });
  return openTable(url, options);
}

describe('refusals', () => {
  test('the first code that fits is given', async () => {
    const table = await tableWith({ cards: null }, [{ throw: ['Pa', 'Pe', 'Rh'] }]);
    const { white, black, spectator } = table;
    expect(await spectator.codeFor('move', { ply: -1, move: 'e2e4' })).toBe('bad-request');
    expect(await spectator.codeFor('move', { ply: 5, move: 'e2e5' })).toBe('not-a-player');
    expect(await black.codeFor('move', { ply: 5, move: 'e2e5' })).toBe('wrong-phase');
    await table.choose({ white: 'Ra', black: 'Ra' });
    expect(await white.codeFor('choose', { card: 'Rh' })).toBe('wrong-phase');
    expect(await black.codeFor('move', { ply: 5, move: 'e2e5' })).toBe('stale-ply');
    expect(await black.codeFor('move', { ply: 0, move: 'e2e5' })).toBe('not-your-turn');
    for (const move of ['e2e5', 'e2e4q', 'pass'])
      expect(await white.codeFor('move', { ply: 0, move })).toBe('illegal-move');
    expect((await white.send('move', { ply: 0, move: 'b1c3' })).error).toEqual({
      code: 'illegal-move',
      message: "the throw Pa Pe Rh doesn't name that knight",
    });
    expect(white.view).toMatchObject({ version: 4, ply: 0 });
  });

  test("a malformed payload, a spectator's command and a missing callback change nothing and harm nobody", async () => {
    const table = await tableWith({ dice: 'off' });
    const { version } = table.view;
    const malformed = [
      ['move', null],
      ['move', 'e2e4'],
      ['move', { ply: '0', move: 'e2e4' }],
      ['move', { ply: 0.5, move: 'e2e4' }],
      ['move', { ply: 0, move: 'e2-e4' }],
      ['move', { ply: 0, move: 'e2e4\n' }],
      ['move', { ply: 0, move: Buffer.from('e2e4') }],
      ['choose', { card: 'Ke' }],
      ['choose', { card: 'Nb', salt: 'short' }],
      ['resign', []],
      ['constructor', {}],
      ['error', {}],
      [7, {}],
    ];
    for (const [name, payload] of malformed) expect(await table.white.codeFor(name, payload)).toBe('bad-request');
    expect((await table.white.socket.emitWithAck('move')).error.code).toBe('bad-request');
    for (const name of ['resign', 'abort', 'claim']) expect(await table.spectator.codeFor(name)).toBe('not-a-player');
    expect(await table.spectator.codeFor('choose', { card: 'Pa' })).toBe('not-a-player');
    table.white.socket.emit('move', { ply: 0, move: 'a2a3' });
    table.white.socket.emit('resign', {}, 'not a function');
    table.white.socket.emit('error');

    await table.play('e2e4');
    expect(table.view).toMatchObject({ version: version + 1, phase: 'playing', log: { turns: [{ move: 'e2e4' }] } });
  });

  test('a message past the size limit closes that connection alone', async () => {
    const table = await tableWith({ dice: 'off' });
    table.spectator.socket.emit('chat', { text: 'x'.repeat(100_000) }, () => {});
    await once(table.spectator.socket, 'disconnect');
    expect(await table.white.codeFor('move', { ply: 0, move: 'e2e4' })).toBe('ok');
  });
});

describe('a command that is sent again', () => {
  test('is applied once, also when the reply, a pass or the end has come since', async () => {
    const stuck = { throw: ['Ra', 'Bc', 'Rh'] };
    const table = await tableWith({}, [{}, {}, {}, stuck]);
    const { white, black } = table;
    const first = { ply: 0, move: 'e2e4' };
    expect(await Promise.all([white.codeFor('move', first), white.codeFor('move', first)])).toEqual(['ok', 'ok']);
    await table.spectator.until(({ ply }) => ply === 1);
    await table.play('e7e5', 'g1f3');
    expect(table.spectator.turns.map(({ move }) => move)).toEqual(['e2e4', 'e7e5', 'g1f3', 'pass']);

    const resend = async () => {
      const before = white.view;
      expect(await white.codeFor('move', first)).toBe('ok');
      expect(await white.codeFor('move', { ply: 2, move: 'g1f3' })).toBe('ok');
      expect(await white.codeFor('choose', { card: 'Nb', salt: '0'.repeat(64) })).toBe('ok');
      expect(white.view).toBe(before);
    };
    await resend();
    expect(await white.codeFor('move', { ply: 0, move: 'e2e3' })).toBe('stale-ply');
    expect(await black.codeFor('move', first)).toBe('stale-ply');
    expect(await black.codeFor('move', { ply: 3, move: 'pass' })).toBe('stale-ply');

    await table.act(black, 'resign');
    await resend();
    expect(await black.codeFor('resign')).toBe('ok');
    expect(await white.codeFor('resign')).toBe('wrong-phase');
    expect(white.view.result).toEqual({ score: '1-0', reason: 'resignation' });
  });
});
