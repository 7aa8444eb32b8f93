// The computer's thread, from its source. On Node 20 a worker thread doesn't inherit the main thread's loader.
import { register } from 'tsx/esm/api';

register();
export default (await import('../../server/bot/worker.js')).default;
