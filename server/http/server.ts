import fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import { MAX_MESSAGE_BYTES } from '../limits/sizes.js';
import { handleError, handleNotFound } from './errors.js';

export function createHttpServer(loggerInstance: FastifyBaseLogger): FastifyInstance {
  const http = fastify({
    loggerInstance,
    bodyLimit: MAX_MESSAGE_BYTES,
    frameworkErrors: handleError,
    forceCloseConnections: true,
  });
  http.setValidatorCompiler(validatorCompiler);
  http.setErrorHandler(handleError);
  http.setNotFoundHandler(handleNotFound);
  return http;
}
