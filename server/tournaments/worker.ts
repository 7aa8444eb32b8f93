/** A thread that pairs one round and ends. */
import { parentPort, workerData } from 'node:worker_threads';
import { pairSwiss, type Contender } from '../../shared/tournament/swiss.js';

parentPort?.postMessage(pairSwiss(workerData as Contender[]));
