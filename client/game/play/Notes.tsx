import { Dice } from '../../board/Dice.js';
import { room as t } from '../../content/locales/room/index.js';
import { crowningSentence } from '../../content/words.js';
import { recentPasses, type GameState } from '../state/game-state.js';
import type { GameController, TableProps } from '../state/controller.js';
import { visibleCard } from '../state/status.js';
import { diceLabels } from '../../content/labels.js';

/** Explains a recent crowning, lost hidden king, pass or check. With none of these, it says what to do now. */
export function Notes({ controller, state }: TableProps) {
  const { view, steps, position } = state;
  const { side } = controller;
  const run = recentPasses(steps, side);
  // A note stays for one move of each side, so that a quick reply doesn't remove it unread.
  const recent = steps.filter((step) => step.piece).slice(-2);
  const heir = recent.findLast((step) => step.crowned)?.crowned;
  const card = side && visibleCard(state, side);
  const lostHiddenKing = recent.some(({ captured }) => captured?.side === side && captured.name === card);
  const noThrow = position.inCheck && view.dice !== 'off';

  return (
    <>
      {heir && <p class="note crowned">{crowningSentence(heir)}</p>}
      {lostHiddenKing && <p class="note secret">{t('secret.captured')}</p>}
      <Passes controller={controller} state={state} {...run} />
      {noThrow && <p class="note">{t('note.check')}</p>}
      {!heir && !lostHiddenKing && !noThrow && run.passes.length === 0 && (
        <p class="note quiet">{advice(controller, state)}</p>
      )}
    </>
  );
}

function Passes({ controller, state, passes, inARow }: TableProps & ReturnType<typeof recentPasses>) {
  const last = passes.at(-1);
  if (!last?.throw) return null;
  const who = last.before.turn === controller.side ? 'you' : last.before.turn;
  return (
    <p class="note passes" key={passes.length}>
      <Dice labels={diceLabels} faces={last.throw} position={last.before} setting={state.view.dice} />
      <span>
        <b>
          {passes.length > 1 ? t(inARow ? 'pass.run' : 'pass.several', { count: passes.length }) : t(`pass.${who}`)}
        </b>{' '}
        {t('pass.why')}
      </span>
    </p>
  );
}

function advice({ side }: GameController, { view, position }: GameState): string {
  if (position.turn !== side) return t('note.reach');
  if (position.inCheck) return t('note.escape');
  const king = position.royal(side);
  const castles = (move: string) =>
    position.pieces().some((own) => own.side === side && move === king.square + own.square);
  if (view.moves.some(castles)) return t('note.castle');
  if (!view.throw) return t('note.free');
  return t(view.throw.includes('J') ? 'note.joker' : 'note.named');
}
