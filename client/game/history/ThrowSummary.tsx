import type { DiceSetting, Position, Throw } from '../../../shared/rules/index.js';
import { fileOf, kindOf } from '../../../shared/art/badges.js';
import { CROWN, JOKER } from '../../../shared/art/emblems.js';
import { PIECES } from '../../../shared/art/pieces.js';
import { classes } from '../../ui/classes.js';
import { Drawing } from '../../ui/Drawing.js';

/** A throw, small enough for the move list. A badge can't be read at this size, so a letter gives the file. */
export function ThrowSummary({ faces, position, dice }: { faces: Throw; position: Position; dice: DiceSetting }) {
  const side = position.turn;
  return (
    <span class="throw-summary" aria-hidden="true">
      {faces.map((face, index) => {
        const crown = face === 'Ke' && position.isCrowned(side);
        const name = face === 'J' || crown ? null : face;
        const piece = name && dice === 'pieces' ? name : null;
        const kind = name && ((piece && position.piece(side, piece)?.kind) ?? kindOf(name));
        return (
          <span
            key={index}
            class={classes('mini-die', { idle: !position.hasMove([face], dice) })}
            data-thrown={face}
            data-file={piece ? fileOf(piece) : undefined}
          >
            <Drawing art={kind ? PIECES[side][kind] : crown ? CROWN : JOKER} />
          </span>
        );
      })}
    </span>
  );
}
