import { createRequire } from 'node:module';
import { dirname } from 'node:path';

// Found by the package's own name, so that it is the same from the source and from dist.
const require = createRequire(import.meta.url);

export const packageRoot = dirname(require.resolve('rey-oculto/package.json'));

export const { version } = require('rey-oculto/package.json') as { version: string };
