import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import type { Trust } from '../../platform/settings/trust.js';

/** One subscriber commonly gets a whole /56, and can use any address in it. */
const IPV6_PREFIX_BYTES = 7;

/** Some proxies add the client's port, as `192.0.2.1:4711` or `[2001:db8::1]:4711`. */
const WITH_PORT = /^(?:([\d.]+):\d+|\[(.+)\](?::\d+)?)$/;

/** What limits are counted under: an IPv4 address or an IPv6 prefix. All that is neither shares one name. */
export function addressGroup(text = ''): string {
  const address = text.replace(WITH_PORT, '$1$2').replace(/%.*/, '');
  if (isIP(address) === 0) return 'unknown';
  const parsed = ipaddr.process(address);
  if (parsed.kind() === 'ipv4') return parsed.toString();
  return Buffer.from(parsed.toByteArray()).toString('hex', 0, IPV6_PREFIX_BYTES);
}

/** The nearest address on a request's way that is not a trusted proxy's. */
export const clientAddress = (request: IncomingMessage, trust: Trust | undefined): string =>
  addressGroup(trust ? proxyAddr(request, trust) : request.socket.remoteAddress);
