import './tray.css';
import type { ComponentChildren } from 'preact';
import { DICE } from '../../../shared/rules/index.js';
import { classes } from '../../ui/classes.js';
import { Dice } from '../../board/Dice.js';
import { room as t } from '../../content/locales/room/index.js';
import { moveSentence } from '../../content/words.js';
import { diceLabels } from '../../content/labels.js';
import { Claim } from './Claim.js';
import { Confirmation } from './Confirmation.js';
import { advice, Notes } from './Notes.js';
import { OwnCard } from '../players/OwnCard.js';
import { slowParts } from '../slow/lazy.js';
import type { TableProps } from '../state/controller.js';
import { headline } from '../state/status.js';

/** The player's card, the dice, whose turn it is, and why. `children` are further notes. */
export function Tray({ controller, state, children }: TableProps & { children?: ComponentChildren }) {
  const { history, side } = controller;
  const live = history.atEnd.value;
  const step = history.step.value;
  const pendingMove = controller.pendingMove.value;
  const toMove = controller.plays(state.position.turn) && !pendingMove?.sent;
  const slow = slowParts.value;
  const mayClaim = side && controller.connected && controller.server?.presence.value?.claim === side;

  return (
    <div class={classes('tray', { yours: toMove && live })}>
      {side && <OwnCard state={state} side={side} />}
      {live && pendingMove?.sent === false ? (
        <Confirmation controller={controller} step={pendingMove.step} />
      ) : (
        <TurnOnShow controller={controller} state={state} />
      )}
      {/* It scrolls when a small screen has no room for all the notes, so keys must reach it. */}
      <div class="tray-notes" role="group" aria-label={t('note.label')} tabIndex={0}>
        {live && controller.plays(state.position.turn) && <p class="note advice">{advice(state)}</p>}
        {mayClaim && <Claim controller={controller} />}
        {slow && <slow.Meanwhile controller={controller} state={state} />}
        {live && children}
        {live ? (
          <Notes controller={controller} state={state} />
        ) : (
          <p class="note">
            <span>
              {side && toMove && <b>{t('history.yourTurn')} </b>}
              {step ? moveSentence(step) : t('history.start')}
            </span>
            <button type="button" class={classes('button', { primary: toMove })} onClick={() => history.goTo(Infinity)}>
              {t('history.return')}
            </button>
          </p>
        )}
      </div>
    </div>
  );
}

/** The throw of the turn on show, under a heading that speaks of that same turn. */
function TurnOnShow({ controller, state }: TableProps) {
  const { view } = state;
  const { history } = controller;
  const live = history.atEnd.value;
  const step = history.step.value;
  const faces = live ? view.throw : step?.throw;
  const position = live ? state.position : (step?.before ?? state.start);

  return (
    <div class="tray-throw">
      {faces ? (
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
      {live ? (
        <h2>
          {position.inCheck && <span class="in-check">{t('turn.check')} </span>}
          {controller.pendingMove.value?.sent ? <span class="sending">{t('move.sending')}</span> : headline(state)}
        </h2>
      ) : (
        <h2>{t('history.at', { number: position.fullMoves })}</h2>
      )}
    </div>
  );
}
