/** For a crowd of clients whose own work must not delay the games that are being timed. */
import { fork } from 'node:child_process';
import { setPriority } from 'node:os';
import { onEnd } from './host.js';

/** Runs a script in a process of its own. `next()` gives its next message, and rejects if it has ended. */
export function startCrowd(script, args) {
  const child = fork(script, args);
  onEnd(() => child.kill());
  const ended = new Promise((resolve) => child.once('exit', () => resolve(null)));
  return {
    send: (message) => child.send(message),
    next: async () =>
      (await Promise.race([new Promise((resolve) => child.once('message', resolve)), ended])) ??
      Promise.reject(new Error(`${script} has failed`)),
  };
}

/** For that script. It gives its arguments, and a low priority, since it stands for other machines. */
export function joinAsCrowd() {
  setPriority(19);
  process.on('disconnect', () => process.exit());
  return process.argv.slice(2);
}
