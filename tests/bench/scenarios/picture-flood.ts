import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { movePuzzles } from '../../../server/puzzles/shipped.js';
import { joinAsCrowd } from '../rig/crowd-process.js';

/** The flood keeps this many requests open, and each asker rests this long between two. */
const FLOOD = { askers: 20, restMs: 100 };

const ids = movePuzzles().map(({ id }) => id);
let next = 0;

/** Asks for one new picture after another until it is stopped, which gives how many were drawn and how many refused. */
function flood(url) {
  const counts = { 200: 0, 429: 0 };
  let stopped = false;
  const askers = Array.from({ length: FLOOD.askers }, async () => {
    while (!stopped) {
      const answer = await fetch(`${url}/puzzles/${ids[next++ % ids.length]}/board.png`);
      await answer.arrayBuffer();
      if (!(answer.status in counts)) throw new Error(`a picture gave ${answer.status}`);
      counts[answer.status]++;
      await sleep(FLOOD.restMs);
    }
  });
  return () => ((stopped = true), Promise.all(askers).then(() => counts));
}

const [url] = joinAsCrowd();
process.send('ready');
for (;;) {
  await once(process, 'message');
  const stop = flood(url);
  await once(process, 'message');
  process.send(await stop());
}
