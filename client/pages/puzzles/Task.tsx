import { positionOf } from '../../../shared/puzzles/puzzle.js';
import { allowedIn, type Solving } from '../../../shared/puzzles/solving.js';
import { Dice } from '../../board/Dice.js';
import { litSquares } from '../../../shared/art/squares.js';
import { diceLabels } from '../../content/labels.js';
import { puzzles as t } from '../../content/locales/puzzles/index.js';
import { turnText } from '../../content/words.js';
import { Link } from '../../ui/navigation.js';
import { cardsSentence } from './words.js';

/** What the solver needs to know for the open decision. */
export function Task({ solving, hint, isNewcomer }: { solving: Solving; hint: string | null; isNewcomer: boolean }) {
  const { decision } = solving;
  const position = positionOf(decision);
  const reply = solving.steps.at(-1);
  const anyLit = litSquares(position, allowedIn(solving), decision.throw).length > 0;
  return (
    <>
      {reply && (
        <p class="puzzle-reply">
          {reply.throw && <Dice labels={diceLabels} faces={reply.throw} position={reply.before} />}
          {reply.piece ? t('reply', { move: turnText(reply) }) : t('reply.pass')}
        </p>
      )}
      {hint && !reply && <p class="puzzle-hint">{hint}</p>}
      {isNewcomer && !reply && <p>{t(anyLit ? 'how' : 'how.any')}</p>}
      <p>
        {position.inCheck && `${t('inCheck')} `}
        {cardsSentence(decision)} {isNewcomer && <Link to="/learn">{t('learn')}</Link>}
      </p>
    </>
  );
}
