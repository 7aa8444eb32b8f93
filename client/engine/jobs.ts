/** What the worker can do. A job takes plain data, and may report partial results on its way to the answer. */
import { acceptsDraw } from '../../shared/engine/draw-offers.js';
import { allowedMoves, analyseByDepth, judgeMove, reviewInSteps, think } from '../../shared/engine/index.js';
import type { AnalysisRequest, PlayedGame } from '../../shared/engine/index.js';
import { suspicions } from '../../shared/engine/suspicion.js';
import type { View } from '../../shared/protocol/index.js';
import { explain } from '../../shared/puzzles/explain.js';
import { decisionFrom } from '../../shared/puzzles/mistakes.js';
import type { Decision, Problem } from '../../shared/puzzles/puzzle.js';
import type { Move, Side } from '../../shared/rules/index.js';

function* once<T>(answer: T): Generator<T, void> {
  yield answer;
}

/** Each yields its partial results, of which the last is its answer. */
export const JOBS = {
  analyse: (request: AnalysisRequest) => analyseByDepth(request),
  review: (game: PlayedGame) => reviewInSteps(game),
  judgeMove: ({ game, ply, move }: { game: PlayedGame; ply: number; move: Move }) => once(judgeMove(game, ply, move)),
  allowedMoves: ({ game, ply }: { game: PlayedGame; ply: number }) => once(allowedMoves(game, ply)),
  think: ({ view, seed, ms }: { view: View; seed: number; ms: number }) => {
    const end = performance.now() + ms;
    return once(think(view, { seed, timeIsUp: () => performance.now() >= end }));
  },
  suspicions: (game: PlayedGame) => once(suspicions(game)),
  explain: ({ decision, move }: { decision: Decision; move: Move }) => once(explain(decision, move)),
  decisionFrom: ({ problem, played }: { problem: Problem; played: Move }) => once(decisionFrom(problem, played)),
  acceptsDraw: ({ view, side }: { view: View; side: Side }) => once(acceptsDraw(view, side)),
};

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Output<Name extends JobName> = ReturnType<(typeof JOBS)[Name]> extends Generator<infer T> ? T : never;
