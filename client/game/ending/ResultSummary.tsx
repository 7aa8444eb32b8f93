import type { Result, Step } from '../../../shared/rules/index.js';
import type { KnownCards } from '../../../shared/rules/index.js';
import { resultHeadline, resultSentence, scoreText } from '../../content/words.js';
import { ShownCards } from './ShownCards.js';

interface ResultProps {
  readonly result: Result;
  readonly cards: KnownCards;
  readonly steps: readonly Step[];
  /** The turn on show, which the cards follow. */
  readonly ply?: number;
}

/** How a game ended, in plain words, with both cards and what became of them. */
export function ResultSummary({ result, cards, steps, ply }: ResultProps) {
  return (
    <div class="result summary" data-reason={result.reason}>
      <h2>
        {resultHeadline(result)}
        {result.score !== '*' && <span class="score"> {scoreText(result.score)}</span>}
      </h2>
      <p>{resultSentence(result, steps.at(-1))}</p>
      <ShownCards cards={cards} steps={steps} ply={ply} />
    </div>
  );
}
