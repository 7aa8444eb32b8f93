import { SIDES, type Side, type Step } from '../../../shared/rules/index.js';
import { Dice } from '../../board/Dice.js';
import { connection } from '../../content/locales/connection/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { markOf, mayGuess } from '../guess/marks.js';
import { crowningNews } from '../history/sentences.js';
import { recentPasses, type GameState } from '../state/game-state.js';
import type { TableProps } from '../state/controller.js';
import { declinedOffer, visibleCard } from '../state/status.js';
import { diceLabels } from '../../content/labels.js';

/** By then the moves may have told something. */
const INVITE_AT_PLY = 10;

/** What the viewer should know of this turn, the weightiest first. */
export function Notes({ controller, state }: TableProps) {
  const { view, steps, position } = state;
  const { side } = controller;
  const toMove = controller.plays(position.turn);
  const passes = recentPasses(steps, side);
  const recent = recentMoves(steps, side);
  const crowning = recent.findLast((step) => step.crowned);
  const refunded = view.ply < (controller.refundedAtPly.value ?? -Infinity) + 2;
  const card = side && visibleCard(state, side);

  const notes = [
    recent.some(({ captured }) => captured?.side === side && captured.name === card) && (
      <p key="secret" class="note secret">
        {t('secret.captured')}
      </p>
    ),
    side && view.drawOffer === side && (
      <p key="offered" class="note">
        <span>{t('draw.sent')}</span>
        <SafeButton mayMove class="button" onClick={() => void controller.send('draw', { action: 'decline' })}>
          {t('offer.withdraw')}
        </SafeButton>
      </p>
    ),
    declinedOffer(view) === 'draw' && (
      <p key="declined" class="note declined">
        {t('draw.declined')}
      </p>
    ),
    crowning && (
      <p key="crowned" class="note crowned">
        {crowningNews(crowning)}
      </p>
    ),
    passes.length > 0 && <Passes key="passes" controller={controller} state={state} passes={passes} />,
    !toMove && position.inCheck && view.dice !== 'off' && (
      <p key="check" class="note">
        {t('note.check')}
      </p>
    ),
    refunded && (
      <p key="refunded" class="note">
        {connection('clocks.refunded')}
      </p>
    ),
  ].filter(Boolean);

  // A phone has no room for this beside more news, and the board marks the rook anyway.
  if (toMove && notes.length < 2 && canCastle(state)) {
    notes.push(
      <p key="castle" class="note quiet">
        {t('note.castle')}
      </p>,
    );
  }
  if (notes.length > 0 || toMove) return <>{notes}</>;
  const unguessed =
    SIDES.some((one) => mayGuess({ controller, state }, one)) && !SIDES.some((one) => markOf(view.id, one));
  return <p class="note quiet advice">{t(unguessed && view.ply >= INVITE_AT_PLY ? 'note.guess' : 'note.reach')}</p>;
}

/** The moves that are still news: the last two, and all from the viewer's own last move on, however often they passed. */
function recentMoves(steps: readonly Step[], side: Side | null): Step[] {
  const moves = steps.filter((step) => step.piece);
  const own = side ? moves.findLastIndex(({ piece }) => piece?.side === side) : Infinity;
  return moves.slice(Math.max(0, Math.min(own, moves.length - 2)));
}

function Passes({ controller, state, passes }: TableProps & { passes: readonly Step[] }) {
  const last = passes.at(-1);
  if (!last?.throw) return null;
  const whose = SIDES.flatMap((side) => {
    const count = passes.filter(({ before }) => before.turn === side).length;
    return count > 0 ? t(`pass.${side === controller.side ? 'you' : side}`, { count }) : [];
  });
  return (
    <p class="note passes" key={passes.length}>
      <Dice labels={diceLabels} faces={last.throw} position={last.before} setting={state.view.dice} />
      <span>
        <b>{whose.join(' ')}</b> <span class="why">{t('pass.why')}</span>
      </span>
    </p>
  );
}

function canCastle({ view, position }: GameState): boolean {
  const king = position.royal(position.turn);
  return position.pieces().some((own) => own.side === king.side && view.moves.includes(king.square + own.square));
}

/** What the side to move is to do now. */
export function advice({ view, position }: GameState): string {
  if (position.inCheck) return t(view.dice === 'off' ? 'note.escape' : 'note.check');
  if (!view.throw) return t('note.free');
  return t(view.throw.includes('J') ? 'note.joker' : 'note.named');
}
