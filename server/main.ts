#!/usr/bin/env node
const OLDEST_NODE = '20.19';

function fail(message: string): never {
  console.error(`rey-oculto: ${message}`);
  process.exit(1);
}

// npm only warns of `engines`, and Debian 12 and Ubuntu 24.04 come with Node 18.
if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
  fail(`it needs Node.js ${OLDEST_NODE} or later, and this is ${process.versions.node}`);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early, which is no error of ours.
  if (error.code === 'EPIPE') process.exit();
  fail(`could not write to standard output: ${error.message}`);
});

const { run } = await import('./cli/run.js');
process.exitCode = await run(process.argv.slice(2), async () => (await import('./serve.js')).serve);
