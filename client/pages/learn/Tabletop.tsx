import { DICE, type Side } from '../../../shared/rules/index.js';
import { Card, fateOf } from '../../board/Card.js';
import { Dice } from '../../board/Dice.js';
import { learn as t } from '../../content/locales/learn/index.js';
import { diceLabels, cardLabels } from '../../content/labels.js';
import { diceOf, type Run } from './run.js';

/** The dice and the cards, in the lessons that use them. */
export function Tabletop({ run }: { run: Run }) {
  const { secrets, setup } = run.lesson;
  const thrown = diceOf(run);
  if (setup.dice === 'off' && !secrets) return null;

  return (
    <div class="tabletop">
      {secrets && <Hand run={run} side="white" />}
      {thrown && <Dice key={thrown.faces.join()} labels={diceLabels} {...thrown} roll />}
      {!thrown && setup.dice !== 'off' && (
        <span class="dice">
          {DICE.map((_, index) => (
            <span key={index} class="unthrown" />
          ))}
        </span>
      )}
      {secrets && <Hand run={run} side="black" />}
    </div>
  );
}

function Hand({ run: { game, task, phase }, side }: { run: Run; side: Side }) {
  const card = game.cards[side];
  const named = task.action === 'name' && phase === 'done';
  const known =
    side === 'white'
      ? task.action !== 'choose' || phase === 'done'
      : named || game.position.isCrowned(side) || game.result;
  return (
    <figure class={`hand ${side}`}>
      <Card
        labels={cardLabels}
        side={side}
        card={known ? card : null}
        fate={fateOf(game.position, side, card)}
        position={game.position}
      />
      <figcaption>{t(`hand.${side}`)}</figcaption>
    </figure>
  );
}
