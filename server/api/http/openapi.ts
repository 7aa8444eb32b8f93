/** The OpenAPI document, made from the schemas on the routes. */
import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { createJsonSchemaTransform, createJsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import {
  createSchema,
  errorSchema,
  joinSchema,
  lobbySchema,
  seatSchema,
  tournamentSchema,
  viewSchema,
} from '../../../shared/protocol/index.js';
import { retryKey } from '../../../shared/protocol/fields.js';
import { version } from '../../platform/package.js';
import type { Site } from '../guards/site.js';

const schemaRegistry = z.registry<{ id: string }>();
const NAMED = {
  Create: createSchema,
  Join: joinSchema,
  Seat: seatSchema,
  View: viewSchema,
  Lobby: lobbySchema,
  Tournament: tournamentSchema,
  Refusal: errorSchema,
};
for (const [id, schema] of Object.entries(NAMED)) schemaRegistry.add(schema, { id });

const content = (type: string, schema: z.ZodType) => ({ [type]: { schema } });

/** A route's `response`: its one answer, which is text if a media type is given for it, or a refusal. */
export const answers = (status: number, description: string, body: z.ZodType | string): Record<string, unknown> => ({
  [status]: {
    description,
    content: typeof body === 'string' ? content(body, z.string()) : content('application/json', body),
  },
  default: { description: 'A refusal', content: content('application/json', errorSchema) },
});

export const NEEDS_KEY = [{ key: [] }];
export const TAKES_KEY = [{}, ...NEEDS_KEY];
export const NEEDS_TOKEN = [{ token: [] }, ...NEEDS_KEY];
export const TAKES_TOKEN = [{}, ...NEEDS_TOKEN];

/** The schema of a route that anyone may ask. */
export const operation = (operationId: string, summary: string, answer: z.ZodType | string, status = 200) => ({
  operationId,
  summary,
  response: answers(status, 'Done', answer),
});

/** The same for one that needs a player. */
export const ownOperation = (...described: Parameters<typeof operation>) => ({
  ...operation(...described),
  security: NEEDS_KEY,
});

/** Must come before the routes. Those without a `summary`, such as the client's files, are left out. */
export function describeRoutes(http: FastifyInstance, site: Site): void {
  // An answer's schema only describes it: `view` has already picked its fields, and a test checks the two agree.
  http.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
  const transform = createJsonSchemaTransform({ schemaRegistry });
  const addComponents = createJsonSchemaTransformObject({ schemaRegistry });
  void http.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'El rey oculto online',
        version,
        description: 'Games are created and read over HTTP, and played over Socket.IO: see docs/protocol.md.',
      },
      servers: [{ url: site.basePath.slice(0, -1) || '/' }],
      components: {
        securitySchemes: {
          token: { type: 'http', scheme: 'bearer', description: "A seat's token" },
          key: { type: 'apiKey', in: 'header', name: 'Player-Key', description: "A player's key" },
        },
      },
    },
    stripBasePath: false,
    transform: (route) => (isDescribed(route.schema) ? transform(route) : { url: route.url, schema: { hide: true } }),
    transformObject: (source) => withRepeats(withOptionalBodies(addComponents(source))),
  });
}

type Paths = Record<
  string,
  Record<string, { parameters?: object[]; requestBody?: { required?: boolean; content?: unknown } }>
>;

/** The generator calls every body required, but a missing one is taken for `{}`, which will do unless a field is required. */
function withOptionalBodies<Document extends { paths?: object }>(document: Document): Document {
  for (const operations of Object.values((document.paths ?? {}) as Paths)) {
    for (const { requestBody } of Object.values(operations))
      if (requestBody) requestBody.required = JSON.stringify(requestBody.content).includes('"required":');
  }
  return document;
}

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'A random string. A repeat with it, within a day, changes nothing and gets the first answer',
  schema: z.toJSONSchema(retryKey, { target: 'openapi-3.0' }),
};

function withRepeats<Document extends { paths?: object }>(document: Document): Document {
  for (const { post } of Object.values((document.paths ?? {}) as Paths)) {
    if (post) post.parameters = [...(post.parameters ?? []), IDEMPOTENCY_KEY];
  }
  return document;
}

const isDescribed = (schema: { summary?: string } | undefined): boolean => schema?.summary !== undefined;
