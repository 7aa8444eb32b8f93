import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { clientAddress } from '../limits/address.js';
import { isEverywhere, networkAddresses } from '../../platform/network.js';
import type { Trust } from '../../platform/settings/trust.js';

/** A proxy adds at least one of these. */
const PROXY_HEADER = /^(forwarded|via|x-real-ip|x-forwarded-.+)$/;

const isProxied = ({ headers }: IncomingMessage): boolean =>
  Object.keys(headers).some((name) => PROXY_HEADER.test(name));

/** Where the service is as its users see it, and who they are behind its proxies. */
export class Site {
  /** The path of the home page, with a slash at each end. */
  readonly basePath: string;
  readonly https: boolean;
  private readonly origin: string | undefined;

  constructor(
    readonly publicUrl: string | undefined,
    readonly trust: Trust | undefined,
    /** The same on all nodes, and different for every other service. */
    readonly storeId: string,
    private readonly metricsFrom: (address: string) => boolean,
  ) {
    const url = publicUrl === undefined ? undefined : new URL(publicUrl);
    this.basePath = url?.pathname ?? '/';
    this.https = url?.protocol === 'https:';
    this.origin = url?.origin;
  }

  /** The address of the home page, ending in a slash. */
  urlFor(request: FastifyRequest): string {
    return this.publicUrl ?? `${request.protocol}://${request.host}/`;
  }

  addressOf(request: IncomingMessage): string {
    return clientAddress(request, this.trust);
  }

  /** For a browser on the server's own machine: the home page as phones on its network reach it, if they can. */
  networkUrlFor({ raw, server }: FastifyRequest): string | null {
    const listening = server.server.address() as AddressInfo;
    const isLocal = !isProxied(raw) && /^(::1$|(::ffff:)?127\.)/.test(raw.socket.remoteAddress ?? '');
    const [address] = isLocal && !this.publicUrl && isEverywhere(listening.address) ? networkAddresses() : [];
    return address ? `http://${address}:${listening.port}/` : null;
  }

  /** A proxy's own address is usually private, and says nothing of who is behind it. */
  mayReadMetrics(request: IncomingMessage): boolean {
    return !isProxied(request) && this.metricsFrom(request.socket.remoteAddress ?? '');
  }

  /** A request's target without the path prefix, which a proxy may or may not have taken off. */
  localPath(target: string): string {
    return target.startsWith(this.basePath) ? target.slice(this.basePath.length - 1) : target;
  }

  /** Whether a request comes from one of this site's own pages, or from a program, which names no origin. */
  isOwnOrigin({ headers, socket }: IncomingMessage): boolean {
    const { origin } = headers;
    if (origin === undefined || origin === this.origin) return true;
    const forwarded = this.trust?.(socket.remoteAddress ?? '', 0) ? headers['x-forwarded-host'] : undefined;
    const host = forwarded?.toString().split(',').at(-1)?.trim() ?? headers.host;
    // The scheme is the origin's own, since a proxy may end TLS without saying so.
    const own = `${origin.startsWith('https:') ? 'https' : 'http'}://${host ?? ''}`;
    return URL.canParse(own) && new URL(own).origin === origin;
  }
}
