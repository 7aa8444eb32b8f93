/**
 * The engine for a page. It runs in a worker, which is fetched when the first job is asked for.
 *
 *     useEffect(() => {
 *       const work = new AbortController();
 *       analyse({ cards, turns, depth: 4 }, { signal: work.signal, onProgress: setAnalysis }).catch(onFailure);
 *       return () => work.abort();
 *     }, [turns]);
 *
 * A job that is aborted stops at once and never settles, so its caller need not tell that from a failure. A job rejects
 * if the engine refuses the request or the worker can't be loaded. Jobs that overlap run side by side.
 */
import { wrap } from 'comlink';
import type { Analysis, AnalysisRequest, PlayedGame, ReviewProgress } from '../../shared/engine/index.js';
import type { View } from '../../shared/protocol/index.js';
import type { Decision, Problem } from '../../shared/puzzles/puzzle.js';
import type { Move, Side } from '../../shared/rules/index.js';
import type { Input, JobName, Output } from './jobs.js';
import type { Runner } from './worker.js';

export interface JobOptions<Progress = never> {
  readonly signal?: AbortSignal;
  /** Called with each partial result, the last one included. */
  readonly onProgress?: (progress: Progress) => void;
}

function startThread() {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'engine' });
  return { worker, runner: wrap<Runner>(worker) };
}

/** A thread whose job is done. It is kept for the next, which then needs neither the network nor a warm-up. */
let idle: ReturnType<typeof startThread> | null = null;

function run<Name extends JobName>(name: Name, input: Input<Name>, { signal, onProgress }: JobOptions<Output<Name>>) {
  return new Promise<Output<Name>>((resolve, reject) => {
    if (signal?.aborted) return;
    const thread = idle ?? startThread();
    const { worker, runner } = thread;
    idle = null;
    // A search never yields to read a message, so only ending its thread stops it.
    const stop = () => worker.terminate();
    signal?.addEventListener('abort', stop);
    const fail = (error: Error) => {
      stop();
      reject(error);
    };
    worker.onerror = () => fail(new Error("the engine's worker failed"));

    const follow = async () => {
      await runner.start(name, input);
      let answer: unknown;
      for (let step = await runner.next(); !step.done && !signal?.aborted; step = await runner.next()) {
        answer = step.value;
        onProgress?.(answer as Output<Name>);
      }
      if (signal?.aborted) return;
      signal?.removeEventListener('abort', stop);
      idle?.worker.terminate();
      idle = thread;
      resolve(answer as Output<Name>);
    };
    follow().catch(fail);
  });
}

/** Ranks a position's moves. Its progress is the analysis at each depth. */
export const analyse = (request: AnalysisRequest, options: JobOptions<Analysis> = {}) =>
  run('analyse', request, options);

/** Reviews a game. Its progress comes at every turn, and holds the review at the end of each pass. */
export const review = (game: PlayedGame, options: JobOptions<ReviewProgress> = {}) => run('review', game, options);

/** What the review would say of another move at a turn. */
export const judgeMove = (game: PlayedGame, ply: number, move: Move, { signal }: JobOptions = {}) =>
  run('judgeMove', { game, ply, move }, { signal });

/** The moves that `judgeMove` takes at a turn. */
export const allowedMoves = (game: PlayedGame, ply: number, { signal }: JobOptions = {}) =>
  run('allowedMoves', { game, ply }, { signal });

/** Whom a spectator would have suspected on each turn. */
export const suspicions = (game: PlayedGame, { signal }: JobOptions = {}) => run('suspicions', game, { signal });

/** Why a move solves a puzzle's decision, or doesn't. */
export const explain = (decision: Decision, move: Move) => run('explain', { decision, move }, {});

/** A mistake as a puzzle, if it makes one. */
export const decisionFrom = (problem: Problem, played: Move) => run('decisionFrom', { problem, played }, {});

/** The computer's move, from its own view with the whole log, after a search of at most `ms`. */
export const think = (view: View, seed: number, ms: number, { signal }: JobOptions = {}) =>
  run('think', { view, seed, ms }, { signal });

/** The answer of the computer that plays `side` to a draw offer. */
export const acceptsDraw = (view: View, side: Side, { signal }: JobOptions = {}) =>
  run('acceptsDraw', { view, side }, { signal });
