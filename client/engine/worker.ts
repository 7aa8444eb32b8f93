/** Runs the engine off the main thread, one job at a time. */
import { JOBS, type Reply, type Request } from './jobs.js';

const reply = (message: Reply) => postMessage(message);

addEventListener('message', ({ data: { name, input } }: MessageEvent<Request>) => {
  try {
    for (const result of JOBS[name](input as never)) reply({ result });
    reply({ error: null });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
});
