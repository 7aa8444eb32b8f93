// The painter's thread, from its source, as in bot-worker.js.
import { register } from 'tsx/esm/api';

register();
export default (await import('../../server/pictures/worker.js')).default;
