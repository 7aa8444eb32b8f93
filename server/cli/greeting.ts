import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { isEverywhere, networkAddresses } from '../platform/network.js';
import type { Config } from '../platform/settings/config.js';
import { describePostgres } from '../store/postgres.js';

/** The start-up message: where the service is, who can open it, and where its data is. */
export function greeting({ address, port }: AddressInfo, { publicUrl, databaseUrl, dataDir }: Config): string {
  const url = (host: string) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  const everywhere = isEverywhere(address);
  const lines = [`El rey oculto is ready at ${url(everywhere ? '127.0.0.1' : address)}`];
  if (publicUrl) {
    lines.push(`Players open it at ${publicUrl}`);
  } else if (everywhere) {
    lines.push(...networkAddresses().map((other) => `Other machines open it at ${url(other)}`));
  } else if (address.startsWith('127.') || address === '::1') {
    lines.push('Only this machine can open it. To let others in, start it with HOST=0.0.0.0.');
  }
  lines.push(`Games are stored in ${databaseUrl ? describePostgres(databaseUrl) : resolve(dataDir)}`);
  lines.push('To keep order, open /host there for your player id, and run: npx rey-oculto moderator add PLAYER_ID');
  return lines.join('\n');
}
