import type { FastifyRequest } from 'fastify';

/** Where the service is, as its users see it. */
export class Site {
  /** The path of the home page, with a slash at each end. */
  readonly basePath: string;

  constructor(readonly publicUrl: string | undefined) {
    this.basePath = publicUrl === undefined ? '/' : new URL(publicUrl).pathname;
  }

  /** The address of the home page, ending in a slash. */
  urlFor(request: FastifyRequest): string {
    return this.publicUrl ?? `${request.protocol}://${request.host}/`;
  }
}
