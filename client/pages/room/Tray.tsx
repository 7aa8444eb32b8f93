import './tray.css';
import { DICE } from '../../../shared/rules/index.js';
import { classes } from '../../components/classes.js';
import { Dice } from '../../components/Dice.js';
import { room as t } from '../../content/locales/room/index.js';
import { moveSentence } from '../../content/words.js';
import { Notes } from './Notes.js';
import { OwnCard } from './OwnCard.js';
import type { RoomProps } from './room.js';
import { headline } from './status.js';

/** The player's card, the dice, whose turn it is, and why. */
export function Tray({ room, known }: RoomProps) {
  const { view } = known;
  const { history, side } = room;
  const live = history.atEnd.value;
  const step = history.step.value;
  const wish = room.wish.value;
  const faces = live ? view.throw : step?.throw;
  const position = live ? known.position : step?.before;
  const yours = known.position.turn === side && !wish?.sent;

  return (
    <div class={classes('tray table-section', { yours })}>
      {side && <OwnCard known={known} side={side} />}
      <div class="tray-throw">
        {faces && position ? (
          <Dice key={view.ply} faces={faces} position={position} setting={view.dice} roll={live} />
        ) : (
          view.dice !== 'off' && (
            <span class="dice">
              {DICE.map((_, index) => (
                <span key={index} class="die-place" />
              ))}
            </span>
          )
        )}
        <h2>
          {live && known.position.inCheck && <span class="in-check">{t('turn.check')} </span>}
          {wish?.sent ? <span class="sending">{t('move.sending')}</span> : headline(known)}
        </h2>
      </div>
      <div class="tray-notes">
        {live ? (
          <Notes room={room} known={known} />
        ) : (
          <p class="note">
            <span>{step ? moveSentence(step) : t('history.start')}</span>
            <button type="button" class="button" onClick={() => history.goTo(Infinity)}>
              {t('history.return')}
            </button>
          </p>
        )}
      </div>
    </div>
  );
}
