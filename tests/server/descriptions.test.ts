/** What other programs read about the service: link previews, the OpenAPI document and the metrics. */
import { expect, test } from 'vitest';
import { ADDRESS_RATES, COUNTS, SOCKET_RATES } from '../../server/api/limits/values.js';
import { request } from '../support/http.js';
import { spawnServer } from '../support/process.js';
import { startServer } from '../support/server.js';
import { takeSeats } from '../support/table.js';

test('each operation has an id of its own, and a body is required only if a field of it is', async () => {
  const { url } = await spawnServer();
  const { paths } = (await request(url, '/api/openapi.json')).body;
  const operations = Object.values(paths).flatMap(Object.values);
  const ids = operations.map(({ operationId }) => operationId);
  expect(ids).toEqual(operations.map(() => expect.stringMatching(/^[a-z]\w+$/)));
  expect(new Set(ids).size).toBe(ids.length);
  const withBody = (required) =>
    operations.filter(({ requestBody }) => requestBody?.required === required).map(({ operationId }) => operationId);
  expect(withBody(false)).toEqual([
    ...['createGame', 'joinGame', 'createPlayer', 'rename'],
    ...['joinTournament', 'leaveTournament', 'configureTournament', 'callCount', 'renewCode', 'endTournament'],
    'setPreferences',
  ]);
  expect(withBody(true)).toEqual([
    ...['signIn', 'adoptSeat', 'subscribe', 'unsubscribe', 'takeHandover'],
    ...[
      'createTournament',
      'findClass',
      'startRound',
      'pauseClocks',
      'removeEntrant',
      'readmitEntrant',
      'renameEntrant',
      'setResult',
    ],
    ...['addToMyProgress', 'report', 'seek', 'renamePlayer', 'postNotice'],
  ]);
  expect((await request(url, '/api/games', { method: 'POST' })).status).toBe(201);
});

test.each([undefined, 'https://games.example/chess/'])('a page names its address, with PUBLIC_URL %s', async (site) => {
  const { url } = await (site ? startServer({ env: { PUBLIC_URL: site } }) : spawnServer());
  const { id } = await takeSeats(url);
  for (const path of ['', 'rules', `g/${id}`]) {
    const { body } = await request(url, `/${path}?from=chat`);
    expect(body).toContain(`<meta property="og:url" content="${site ?? `${url}/`}${path}">`);
  }
});

test('other sites may embed the preview image, and nothing else', async () => {
  const { url } = await spawnServer();
  const policyOf = async (path) => (await request(url, path)).headers['cross-origin-resource-policy'];
  expect(await policyOf('/preview.png')).toBe('cross-origin');
  for (const path of ['/', '/favicon.svg', '/api/lobby']) expect(await policyOf(path)).toBe('same-origin');
});

test('every limit has its series before it is first hit', async () => {
  const { url } = await spawnServer();
  const { body } = await request(url, '/metrics');
  for (const limit of [...Object.keys({ ...SOCKET_RATES, ...ADDRESS_RATES, ...COUNTS }), 'connections', 'unsent']) {
    expect(body).toContain(`limit_hits_total{limit="${limit}"} 0\n`);
  }
});
