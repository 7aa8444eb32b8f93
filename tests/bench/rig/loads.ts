import { setTimeout as sleep } from 'node:timers/promises';

/** Every game moves as soon as its last move has arrived, while `goOn` allows. Returns the count of moves. */
export async function flatOut(matches, goOn) {
  let moves = 0;
  await Promise.all(
    matches.map(async (match) => {
      for (; !match.over && goOn(match); moves++) await match.move();
    }),
  );
  return moves;
}

/**
 * Every game moves once in each period, at evenly spread moments that don't wait for the server. A move that is refused
 * or goes unanswered ends the run. Returns each move's milliseconds to the opponent.
 */
export async function paced(matches, periodMs, periods) {
  const latencies = [];
  const start = performance.now();
  await Promise.all(
    matches.map(async (match, index) => {
      for (let period = 0; period < periods && !match.over; period++) {
        await sleep(start + (period + index / matches.length) * periodMs - performance.now());
        latencies.push(await match.move());
      }
    }),
  );
  return latencies;
}

/** The CPU microseconds that a host spends for each move of `play`, which returns how many it made. */
export async function cpuPerMove(host, play) {
  const before = await host.cpu();
  const moves = await play();
  return ((await host.cpu()) - before) / moves;
}
