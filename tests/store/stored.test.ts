/**
 * What any release stored must open, whole, in every later one. `stored/` holds a small store of each format, with what
 * each viewer was sent by the release that wrote it. Those files never change: a new format adds a pair, made by playing
 * a few games and running `backup`.
 */
import { copyFileSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { locationOf } from '../../server/store/database.js';
import { STORE_FORMAT } from '../../server/store/migrations.js';
import { connect, request } from '../support/client.js';
import { command } from '../support/command.js';
import { manualTime, startServer, tempDir } from '../support/server.js';

describe.each(Array.from({ length: STORE_FORMAT }, (_, index) => index + 1))('a store of format %i', (format) => {
  const stored = (extension) => new URL(`stored/format-${format}.${extension}`, import.meta.url);
  const { now, games, answers = [] } = JSON.parse(readFileSync(stored('json'), 'utf8'));

  function open() {
    const DATA_DIR = tempDir();
    copyFileSync(stored('sqlite'), locationOf({ dataDir: DATA_DIR }).file);
    return startServer({ env: { DATA_DIR }, time: manualTime(now) });
  }

  test('shows every viewer the same game and chat, each player the same answers, and its lobby', async () => {
    const { url } = await open();
    for (const { id, viewers } of games) {
      for (const { token, view, chat } of Object.values(viewers)) {
        expect(await connect(url, id, token)).toMatchObject({ view, chat });
      }
    }
    for (const { key, path, body } of answers) {
      expect((await request(url, path, { headers: { 'player-key': key } })).body).toMatchObject(body);
    }
    const listed = games.filter(({ viewers }) => viewers.spectator.view.listed).map(({ id }) => ({ id }));
    expect((await request(url, '/api/lobby')).body.games).toMatchObject(listed);
  });

  test('lets its games go on, and proves them', async () => {
    const { url } = await open();
    const playing = games.filter(({ viewers }) => viewers.spectator.view.phase === 'playing');
    expect(playing).not.toEqual([]);
    for (const { id, viewers } of playing) {
      const { ply, moves } = viewers.spectator.view;
      const mover = await connect(url, id, viewers[ply % 2 === 0 ? 'white' : 'black'].token);
      await mover.must('move', { ply, move: moves[0] });
      await mover.must('resign');
      const input = (await request(url, `/api/games/${id}/pgn`)).body;
      expect((await command(['verify', '-'], { input })).stdout).toContain('Proof: valid');
    }
  });
});
