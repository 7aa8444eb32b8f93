import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { buildApp } from '../../server/app.js';
import { readConfig } from '../../server/platform/settings/config.js';
import { BEAT_MS } from '../../server/games/service-time.js';

/** A folder that is removed when the test ends. */
export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), 'rey-oculto-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** A time of day that moves only when it is told to. `setError` makes the system clock wrong by that much. */
export function manualTime(start = Date.UTC(2030, 0, 1)) {
  let [now, error] = [start, 0];
  return {
    now: () => now,
    system: () => now + error,
    skip: (ms) => void (now += ms),
    setError: (ms) => void (error = ms),
  };
}

/**
 * The real app in this process, on a free port, closed when the test ends.
 * `env` holds settings, `throws` replaces the dice (see `scriptedThrows`) and `time` is a `manualTime`.
 * `pause` replaces the computer's wait before a move.
 */
export async function startServer({ env = {}, throws, time, pause } = {}) {
  const settings = { PORT: '0', LOG_LEVEL: 'trace', RATE_LIMITS: 'off', DATA_DIR: env.DATA_DIR ?? tempDir(), ...env };
  const config = readConfig(settings);
  const logs = [];
  const clocks = time && { steady: time.now, system: time.system };
  const app = await buildApp(config, { throws, pause, clocks, logTo: { write: (line) => logs.push(line) } });
  const url = await app.http.listen({ port: config.port, host: config.host });
  onTestFinished(() => app.http.close());
  return {
    url,
    app,
    logs,
    /** Start another server with these to restart this one on its port and data. */
    env: { ...settings, PORT: new URL(url).port },
    close: () => app.http.close(),
    /** Lets manual time pass with the service up. A bare `time.skip` is an outage, which clocks are not charged for. */
    async elapse(ms) {
      for (let left = ms; left > 0; left -= 2 * BEAT_MS) {
        time.skip(Math.min(left, 2 * BEAT_MS));
        await app.sweeper.sweep();
      }
    },
  };
}
