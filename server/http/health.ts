import type { FastifyPluginCallback } from 'fastify';
import type { ServiceTime } from '../service-time.js';

export const healthRoutes: FastifyPluginCallback<{ clock: ServiceTime }> = (app, { clock }, done) => {
  app.get('/healthz', () => ({ status: 'alive' }));

  // The app listens only after migrating, so what is left to ask is whether the store takes writes.
  app.get('/readyz', async () => {
    await clock.confirm();
    return { status: 'ready' };
  });
  done();
};
