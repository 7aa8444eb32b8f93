import './turn.css';
import type { DiceSetting } from '../../../shared/rules/index.js';
import { Dice } from '../../board/Dice.js';
import { game } from '../../content/locales/game/index.js';
import { diceLabels } from '../../content/labels.js';
import type { History } from './history.js';
import { turnSentence } from './sentences.js';

/** The turn on show in a replay, with its throw. */
export function TurnNote({ history, dice }: { history: History; dice: DiceSetting }) {
  const step = history.step.value;
  return (
    <p class="reviewed" data-ply={history.ply.value}>
      {step?.throw && <Dice labels={diceLabels} faces={step.throw} position={step.before} setting={dice} />}
      <span>{step ? turnSentence(step) : game('history.first')}</span>
    </p>
  );
}
