/** Runs the engine off the main thread, one job at a time. */
import { expose } from 'comlink';
import { JOBS, type JobName } from './jobs.js';

let results: Iterator<unknown, void>;

const runner = {
  start(name: JobName, input: unknown): void {
    results = JOBS[name](input as never);
  },
  next: () => results.next(),
};
export type Runner = typeof runner;

expose(runner);
