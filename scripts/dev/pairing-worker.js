// The pairing thread, from its source, as in bot-worker.js.
import { register } from 'tsx/esm/api';

register();
await import('../../server/tournaments/worker.js');
