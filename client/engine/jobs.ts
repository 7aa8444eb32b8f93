/** What the worker can do. A job takes plain data, and may report partial results on its way to the answer. */
import { allowedMoves, analyseByDepth, judgeMove, reviewInSteps, think } from '../../shared/engine/index.js';
import type { AnalysisRequest, Effort, PlayedGame } from '../../shared/engine/index.js';
import type { View } from '../../shared/protocol/index.js';
import type { Move } from '../../shared/rules/index.js';

function* once<T>(answer: T): Generator<T, void> {
  yield answer;
}

/** Each yields its partial results, of which the last is its answer. */
export const JOBS = {
  analyse: (request: AnalysisRequest) => analyseByDepth(request),
  review: (game: PlayedGame) => reviewInSteps(game),
  judgeMove: ({ game, ply, move }: { game: PlayedGame; ply: number; move: Move }) => once(judgeMove(game, ply, move)),
  allowedMoves: ({ game, ply }: { game: PlayedGame; ply: number }) => once(allowedMoves(game, ply)),
  think: ({ view, effort }: { view: View; effort: Omit<Effort, 'timeIsUp'> }) => once(think(view, effort)),
};

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Output<Name extends JobName> = ReturnType<(typeof JOBS)[Name]> extends Generator<infer T> ? T : never;
