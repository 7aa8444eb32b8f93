import './tray.css';
import { DICE } from '../../../shared/rules/index.js';
import { classes } from '../../ui/classes.js';
import { Dice } from '../../board/Dice.js';
import { room as t } from '../../content/locales/room/index.js';
import { moveSentence } from '../../content/words.js';
import { diceLabels } from '../../content/labels.js';
import { Notes } from './Notes.js';
import { OwnCard } from '../players/OwnCard.js';
import type { TableProps } from '../state/controller.js';
import { headline } from '../state/status.js';

/** The player's card, the dice, whose turn it is, and why. */
export function Tray({ controller, state }: TableProps) {
  const { view } = state;
  const { history, side } = controller;
  const live = history.atEnd.value;
  const step = history.step.value;
  const pendingMove = controller.pendingMove.value;
  const faces = live ? view.throw : step?.throw;
  const position = live ? state.position : step?.before;
  const yours = state.position.turn === side && !pendingMove?.sent;

  return (
    <div class={classes('tray table-section', { yours })}>
      {side && <OwnCard state={state} side={side} />}
      <div class="tray-throw">
        {faces && position ? (
          <Dice key={view.ply} labels={diceLabels} faces={faces} position={position} setting={view.dice} roll={live} />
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
          {live && state.position.inCheck && <span class="in-check">{t('turn.check')} </span>}
          {pendingMove?.sent ? <span class="sending">{t('move.sending')}</span> : headline(state)}
        </h2>
      </div>
      <div class="tray-notes">
        {live ? (
          <Notes controller={controller} state={state} />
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
