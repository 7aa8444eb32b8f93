import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { connect, request } from '../support/client.js';
import { command } from '../support/command.js';
import { startServer, tempDir } from '../support/server.js';
import { openTable } from '../support/table.js';
import { refusal } from './support.js';
import { backUpUnderLoad } from './under-load.js';

describe('backup and restore', () => {
  test('a backup taken under load restores with every game and move acknowledged before it began', async () => {
    await backUpUnderLoad({ DATA_DIR: tempDir() }, { DATA_DIR: join(tempDir(), 'new') });
  });

  test('neither overwrites anything, and a wrong path is named', async () => {
    const { url, env } = await startServer();
    await openTable(url);
    const folder = tempDir();
    const [file, letter, mistyped] = ['backup.sqlite', 'letter.txt', 'dtaa'].map((name) => join(folder, name));
    writeFileSync(letter, 'Dear friend,\n'.repeat(50));

    expect((await command(['backup', file], { env })).stdout).toBe(`Backed up 1 game to ${file}\n`);
    expect(await command(['backup', letter], { env })).toEqual(refusal('exists already'));
    expect(await command(['backup', join(mistyped, 'copy')], { env })).toEqual(refusal('no such file or directory'));
    expect(await command(['backup', join(folder, 'copy')], { env: { DATA_DIR: mistyped } })).toEqual(
      refusal('no rey-oculto store'),
    );
    expect(await command(['restore', file], { env })).toEqual(refusal('has games already'));
    expect(await command(['restore', letter], { env: { DATA_DIR: mistyped } })).toEqual(
      refusal(`${letter}: file is not a database`),
    );
    expect([existsSync(mistyped), readdirSync(folder)]).toEqual([false, ['backup.sqlite', 'letter.txt']]);
    expect(readFileSync(letter, 'utf8')).toMatch(/^Dear/);
  });
});

describe('delete', () => {
  test('removes a room and its chat from a running server, and no other', async () => {
    const { url, env, app } = await startServer();
    const abusive = await openTable(url, { name: 'Rude', listed: true, dice: 'off' });
    const bystander = await openTable(url, { dice: 'off' });
    await abusive.spectator.must('chat', { text: 'something rude' });
    const gone = Promise.all(abusive.clients.map(({ socket }) => once(socket, 'disconnect')));

    expect(await command(['delete', `${url}/g/${abusive.id}#top`], { env })).toMatchObject({ status: 0 });
    abusive.spectator.socket.emit('chat', { text: 'rude to the last' }, () => {});
    await gone;
    await expect(connect(url, abusive.id, abusive.tokens.white)).rejects.toMatchObject({ data: { code: 'not-found' } });
    expect((await request(url, '/api/lobby')).body.games).toEqual([]);
    await bystander.play('e2e4');

    await app.sweeper.sweep();
    const copy = join(tempDir(), 'copy.sqlite');
    expect((await command(['backup', copy], { env })).stdout).toContain('1 game ');
    expect(readFileSync(copy, 'latin1')).not.toMatch(/rude/i);
  });

  test('says when there is no such game', async () => {
    const { env } = await startServer();
    expect(await command(['delete', '0123456789abcdef'], { env })).toEqual(refusal('there is no game'));
    expect(await command(['delete', 'that one'], { env })).toEqual(refusal("not a game's id", 2));
  });
});
