import { test } from 'vitest';
import { COUNTS } from '../../server/api/limits/values.js';
import { times } from '../support/raw.js';
import { openPage, PHONE } from './support/browser.js';
import { atPly, startGame } from './support/table.js';

test('a spectator of a full game is told so, and gets in by itself when another leaves', async () => {
  const { server, table } = await startGame({}, { env: { RATE_LIMITS: 'on' } });
  await times(COUNTS.spectators - 1, () => server.app.limits.claim('spectators', table.id));
  const page = await openPage(`${server.url}/g/${table.id}`, PHONE);
  await page.getByText('Too many people are connected').waitFor();
  table.spectator.socket.close();
  await atPly(page, 0);
  await page.locator('.link-state').waitFor({ state: 'detached' });
});
