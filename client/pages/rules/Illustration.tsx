import { DICE } from '../../../shared/rules/index.js';
import { Board } from '../../board/Board.js';
import { showPosition } from '../../../shared/art/squares.js';
import { Card } from '../../board/Card.js';
import { Dice, Die } from '../../board/Dice.js';
import { game } from '../../content/locales/game/index.js';
import { rules } from '../../content/locales/rules/index.js';
import type { Picture } from '../../content/rulebook/book.js';
import { describe } from '../../content/rulebook/describe.js';
import { litIn } from '../../content/rulebook/diagrams.js';
import { boardLabels, diceLabels, cardLabels } from '../../content/labels.js';

export function Illustration({ picture }: { picture: Picture }) {
  if (picture.kind === 'cards') {
    return (
      <div class="laid">
        {picture.cards.map((laid, index) => (
          <Card key={index} labels={cardLabels} {...laid} />
        ))}
      </div>
    );
  }
  if (picture.kind === 'dice') {
    return (
      <div class="all-faces">
        {DICE.map((faces, index) => (
          <span key={index} class="dice" role="group" aria-label={rules('die', { number: index + 1 })}>
            {faces.map((face) => (
              <Die key={face} labels={diceLabels} face={face} side="white" />
            ))}
          </span>
        ))}
      </div>
    );
  }
  const { diagram } = picture;
  return (
    <>
      <Board
        labels={boardLabels}
        {...showPosition(diagram.position)}
        lastMove={diagram.lastMove}
        shown={diagram.shown}
        lit={litIn(diagram)}
        picture={describe(diagram, { rules, game })}
      />
      {diagram.throw && <Dice labels={diceLabels} faces={diagram.throw} position={diagram.position} />}
    </>
  );
}
