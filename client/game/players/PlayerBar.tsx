import './player.css';
import type { ComponentChildren } from 'preact';
import { NAMES, opponent, type Position, type Side, type Step } from '../../../shared/rules/index.js';
import { PIECES } from '../../../shared/art/pieces.js';
import { Figure } from '../../board/Figure.js';
import { classes } from '../../ui/classes.js';
import { Drawing } from '../../ui/Drawing.js';
import { game } from '../../content/locales/game/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { pieceName } from '../../content/words.js';
import { materialLead } from './material.js';

interface PlayerBarProps {
  readonly side: Side;
  readonly place: 'top' | 'bottom';
  readonly name: string | null;
  readonly steps: readonly Step[];
  readonly position: Position;
  readonly toMove?: boolean;
  /** Goes beside the name. */
  readonly status?: ComponentChildren;
  /** Goes at the far end: a card, a clock. */
  readonly children?: ComponentChildren;
}

/** Who plays a side, the pieces that they have captured up to `position`, and their lead in material there. */
export function PlayerBar({ side, place, name, steps, position, toMove, status, children }: PlayerBarProps) {
  const taken = steps
    .flatMap(({ captured }) => captured ?? [])
    .filter((piece) => piece.side === opponent(side) && !position.piece(piece.side, piece.name))
    .sort((a, b) => NAMES.indexOf(a.name) - NAMES.indexOf(b.name));
  const lead = materialLead(position, side);
  return (
    <div
      class={classes(`player ${place}`, { 'to-move': toMove })}
      data-side={side}
      role="group"
      aria-label={game(side)}
    >
      <Drawing class="player-arms" art={PIECES[side].king} />
      <div class="player-who">
        <p>
          <bdi class="player-name">{name ?? game(side)}</bdi>
          {status}
        </p>
        <div class="material">
          {taken.length > 0 && (
            <p class="taken" role="img" aria-label={game('player.taken', { pieces: taken.map(pieceName).join(', ') })}>
              {taken.map((piece) => (
                <Figure key={piece.name} side={piece.side} name={piece.name} kind={piece.kind} />
              ))}
            </p>
          )}
          {lead > 0 && (
            <span class="lead" role="img" aria-label={t('seat.lead', { points: lead })}>
              +{lead}
            </span>
          )}
        </div>
      </div>
      {children}
    </div>
  );
}
