/** Runs in the pool's threads. */
import { workerData } from 'piscina';
import type { View } from '../../shared/protocol/index.js';
import type { Move } from '../../shared/rules/index.js';
import { think } from '../../shared/engine/think.js';

export interface Job {
  readonly view: View;
  readonly seed: number;
  /** As `Date.now()`, which all threads share. */
  readonly deadline: number;
}

export interface Shared {
  readonly threads: number;
  /** One number: the jobs that are running or waiting. */
  readonly pending: Int32Array;
}

const { threads, pending } = workerData as Shared;

/** The jobs that each thread has to serve. Each takes that much less time, so that those behind it get theirs. */
const crowd = (): number => Math.max(1, Atomics.load(pending, 0) / threads);

export default function work({ view, seed, deadline }: Job): Move | null {
  const start = Date.now();
  if (start >= deadline) return null;
  // The system clock may be set meanwhile.
  const begun = performance.now();
  const timeIsUp = () => (performance.now() - begun) * crowd() >= deadline - start;
  return think(view, { seed, share: 1 / crowd(), timeIsUp });
}
