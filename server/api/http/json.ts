import type { FastifyInstance } from 'fastify';

/** Makes a group of routes take JSON alone, which no other site's form can send, and a missing body as `{}`. */
export function acceptJson(api: FastifyInstance): void {
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body: string, parsed) => {
    if (body === '') parsed(null, undefined);
    else void parseJson(request, body, parsed);
  });
  api.addHook('preValidation', (request, _, next) => {
    if (request.body === undefined) request.body = {};
    next();
  });
}
