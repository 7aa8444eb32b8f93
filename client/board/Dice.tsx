import './figures.css';
import type { DiceSetting, Face, Position, Side, Throw } from '../../shared/rules/index.js';
import { kindOf } from '../../shared/art/badges.js';
import { CROWN, JOKER } from '../../shared/art/emblems.js';
import { PIECES } from '../../shared/art/pieces.js';
import type { DiceLabels, FaceState } from './labels.js';
import { Figure } from './Figure.js';
import { classes } from '../ui/classes.js';
import { Drawing } from '../ui/Drawing.js';

interface DieProps {
  readonly labels: DiceLabels;
  readonly face: Face;
  readonly side: Side;
  readonly setting?: DiceSetting;
  readonly state?: FaceState;
  /** Whether the side has crowned, which puts the crown on the king's face. */
  readonly crowned?: boolean;
  /** With it, the face of a promoted piece shows what that piece is now. */
  readonly position?: Position;
}

/** Its width is `--die-size`. A face that names a whole kind has no badge. */
export function Die({ labels, face, side, setting = 'pieces', state = 'live', crowned = false, position }: DieProps) {
  const crown = crowned && face === 'Ke';
  const kind = face !== 'J' && setting === 'pieces' ? position?.piece(side, face)?.kind : undefined;
  const label = labels.face(face, state, setting, crowned, kind);
  return (
    <span class={`die ${state}`} role="img" aria-label={label} title={label} data-face={face}>
      {face === 'J' || crown ? (
        <Drawing art={crown ? CROWN : JOKER} />
      ) : setting === 'kinds' ? (
        <Drawing art={PIECES[side][kindOf(face)]} />
      ) : (
        <Figure side={side} name={face} kind={kind} />
      )}
    </span>
  );
}

interface DiceProps {
  readonly labels: DiceLabels;
  readonly faces: Throw;
  /** Where they were thrown: it says whose they are, and which pieces are gone, stuck or promoted. */
  readonly position: Position;
  readonly setting?: DiceSetting;
  /** Rolls them in when they appear. A new `key` rolls them again. */
  readonly roll?: boolean;
}

export function Dice({ labels, faces, position, setting = 'pieces', roll = false }: DiceProps) {
  const stateOf = (face: Face): FaceState => {
    if (position.moves([face], setting).length > 0) return 'live';
    return position.named([face], setting).length > 0 ? 'stuck' : 'gone';
  };
  return (
    <span class={classes('dice', { roll })} role="group" aria-label={labels.throw(position.turn)}>
      {faces.map((face, index) => (
        <Die
          labels={labels}
          key={index}
          face={face}
          side={position.turn}
          setting={setting}
          position={position}
          state={stateOf(face)}
          crowned={position.royal(position.turn).crowned}
        />
      ))}
    </span>
  );
}
