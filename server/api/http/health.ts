import type { FastifyPluginCallback } from 'fastify';
import { z } from 'zod';
import { refuse } from '../../../shared/common/outcome.js';
import { STOPPING } from '../../platform/drain.js';
import type { Guards } from '../guards/guards.js';
import type { ServiceTime } from '../../games/service-time.js';
import { sendRefusal } from './errors.js';
import { answers } from './openapi.js';

const NO_METRICS = refuse('not-found', 'the metrics are only for direct requests from an address in METRICS_FROM');

const status = (word: string) => z.object({ status: z.literal(word) });

const SCHEMAS = {
  alive: {
    operationId: 'getHealth',
    summary: 'Ask whether the process lives',
    response: answers(200, 'It does', status('alive')),
  },
  ready: {
    operationId: 'getReadiness',
    summary: 'Ask whether this node can serve',
    response: answers(200, 'The store takes writes, and the node is not stopping', status('ready')),
  },
  metrics: {
    operationId: 'getMetrics',
    summary: "Read this node's metrics",
    response: answers(200, "Prometheus's format", 'text/plain'),
  },
  openapi: {
    operationId: 'getOpenApi',
    summary: 'Read this document',
    response: answers(200, 'OpenAPI 3.1', z.looseObject({})),
  },
};

/** The routes for whoever runs the service or writes a client. */
export const healthRoutes: FastifyPluginCallback<{ serviceTime: ServiceTime; guards: Guards }> = (
  app,
  services,
  done,
) => {
  const { drain, metrics, site } = services.guards;

  app.get('/healthz', { schema: SCHEMAS.alive }, () => ({ status: 'alive' }));

  // The app listens only after migrating, so what is left to ask is whether the store takes writes.
  app.get('/readyz', { schema: SCHEMAS.ready }, async (_, reply) => {
    if (drain.phase !== 'serving') return sendRefusal(reply, STOPPING);
    await services.serviceTime.confirm();
    return { status: 'ready' };
  });

  app.get('/metrics', { schema: SCHEMAS.metrics }, async (request, reply) => {
    if (!site.mayReadMetrics(request.raw)) return sendRefusal(reply, NO_METRICS);
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });

  let document: Buffer | undefined;
  app.get('/api/openapi.json', { schema: SCHEMAS.openapi }, (_, reply) =>
    reply.type('application/json; charset=utf-8').send((document ??= Buffer.from(JSON.stringify(app.swagger())))),
  );
  done();
};
