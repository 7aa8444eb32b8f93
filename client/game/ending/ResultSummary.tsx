import './result.css';
import { SIDES } from '../../../shared/rules/index.js';
import type { BySide, Card as CardName, Result, Step } from '../../../shared/rules/index.js';
import { Card, fateOf } from '../../board/Card.js';
import { game } from '../../content/locales/game/index.js';
import { capitalize, cardName, resultHeadline, resultSentence, scoreText } from '../../content/words.js';
import { cardLabels } from '../../content/labels.js';

interface ResultProps {
  readonly result: Result;
  readonly cards: BySide<CardName | null>;
  readonly steps: readonly Step[];
}

/** How the game ended, in plain words, with both cards and what became of them. */
export function ResultSummary({ result, cards, steps }: ResultProps) {
  const last = steps.at(-1);
  return (
    <div class="result" data-reason={result.reason}>
      <h2>
        {resultHeadline(result)}
        {result.score !== '*' && <span class="score"> {scoreText(result.score)}</span>}
      </h2>
      <p>{resultSentence(result, last)}</p>
      <div class="result-cards">
        {SIDES.map((side) => {
          const card = cards[side];
          if (!card) return null;
          const fate = last ? fateOf(last.after, side, card) : 'hidden';
          return (
            <figure key={side}>
              <Card labels={cardLabels} side={side} card={card} fate={fate} />
              <figcaption>
                <span>{game(side)}</span>
                <b>{capitalize(cardName(card))}</b>
                <span>{game(`fate.${fate}`)}</span>
              </figcaption>
            </figure>
          );
        })}
      </div>
    </div>
  );
}
