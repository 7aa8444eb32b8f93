import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';

// The time-outs only stop a hang: no test judges speed.
const project = (name, options) => ({
  test: {
    name,
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    ...options,
  },
});

export default defineConfig({
  test: {
    globalSetup: 'scripts/build-on-watch.ts',
    // Tests reach these only through the built program, so no import tells the watcher which tests they affect.
    forceRerunTriggers: [...configDefaults.forceRerunTriggers, '**/server/{main.ts,serve.ts,cli/**,*/worker.ts}'],
    projects: [
      project('unit', {
        include: ['tests/**/*.test.ts'],
        exclude: ['tests/{browser,cluster,package}/**', '**/node_modules/**'],
        // Vitest would leave a core idle, and these tests spend much of their time waiting for processes.
        maxWorkers: availableParallelism() + 1,
        // Loading the server anew for each file would take a seventh of the time.
        isolate: false,
      }),
      project('browser', { include: ['tests/browser/**/*.test.ts'], fileParallelism: false }),
      project('package', { include: ['tests/package/**/*.test.ts'], testTimeout: 30 * 60_000 }),
      project('cluster', { include: ['tests/cluster/**/*.test.ts'], fileParallelism: false }),
    ],
  },
});
