import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { tempDir } from '../../support/server.js';
import { daemon, systemProgram } from './daemons.js';

const SHIPPED = readFileSync(new URL('../../../deploy/nginx.conf', import.meta.url), 'utf8');

/** The shipped configuration, with only its addresses and folders changed, and any `changes` as `[old, new]`. */
export async function startNginx(port, nodes, changes = []) {
  const dir = tempDir();
  // Started by root, its workers are nobody.
  chmodSync(dir, 0o755);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  let text = SHIPPED;
  for (const [old, replacement] of [
    ['listen 8080', `listen 127.0.0.1:${port}`],
    ...nodes.map(({ url }, index) => [`node${index + 1}:3000`, new URL(url).host]),
    ['http {', `http { ${folders.join(' ')}`],
    ['/var/log/nginx/access.log', 'access.log'],
    ...changes,
  ]) {
    if (!text.includes(old)) throw new Error(`deploy/nginx.conf has no "${old}"`);
    text = text.replace(old, replacement);
  }
  writeFileSync(join(dir, 'nginx.conf'), text);
  const args = [
    '-p',
    dir,
    '-c',
    'nginx.conf',
    '-e',
    'stderr',
    '-g',
    'daemon off; pid nginx.pid; error_log stderr notice;',
  ];
  const options = { stopSignal: 'SIGTERM', onEnd: onTestFinished };
  const { output } = await daemon(systemProgram('nginx'), args, 'start worker process', options);
  return { logs: () => output() + readFileSync(join(dir, 'access.log'), 'utf8') };
}
