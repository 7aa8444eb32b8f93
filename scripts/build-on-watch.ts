/** Vitest's global setup. Some tests run what is in dist/, so in watch mode each run begins with a build. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { TestProject } from 'vitest/node';

/** A build that fails removes its output, so the tests that need it fail too, and the watcher lives on. */
async function build(): Promise<void> {
  await once(spawn('npm run --silent build', { shell: true, stdio: ['ignore', 'inherit', 'inherit'] }), 'exit');
}

export default async function setup(project: TestProject): Promise<void> {
  if (!project.vitest.config.watch) return;
  let building = build();
  project.onTestsRerun(() => (building = building.then(build)));
  await building;
}
