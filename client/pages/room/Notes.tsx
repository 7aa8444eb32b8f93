import { Dice } from '../../components/Dice.js';
import { room as t } from '../../content/locales/room/index.js';
import { crowningSentence } from '../../content/words.js';
import type { Known } from './known.js';
import { recentPasses } from './passes.js';
import type { Room, RoomProps } from './room.js';
import { visibleCard } from './status.js';

/** What has just happened that a newcomer wouldn't expect or, failing that, what to do now. */
export function Notes({ room, known }: RoomProps) {
  const { view, steps, position } = known;
  const { side } = room;
  const run = recentPasses(steps, side);
  // News stays for a move of each side, so that a quick reply doesn't sweep it away unread.
  const recent = steps.filter((step) => step.piece).slice(-2);
  const heir = recent.findLast((step) => step.crowned)?.crowned;
  const card = side && visibleCard(known, side);
  const bereft = recent.some(({ captured }) => captured?.side === side && captured.name === card);
  const noThrow = position.inCheck && view.dice !== 'off';

  return (
    <>
      {heir && <p class="note crowned">{crowningSentence(heir)}</p>}
      {bereft && <p class="note secret">{t('secret.captured')}</p>}
      <Passes room={room} known={known} {...run} />
      {noThrow && <p class="note">{t('note.check')}</p>}
      {!heir && !bereft && !noThrow && run.passes.length === 0 && <p class="note quiet">{advice(room, known)}</p>}
    </>
  );
}

function Passes({ room, known, passes, inARow }: RoomProps & ReturnType<typeof recentPasses>) {
  const last = passes.at(-1);
  if (!last?.throw) return null;
  const who = last.before.turn === room.side ? 'you' : last.before.turn;
  return (
    <p class="note passes" key={passes.length}>
      <Dice faces={last.throw} position={last.before} setting={known.view.dice} />
      <span>
        <b>
          {passes.length > 1 ? t(inARow ? 'pass.run' : 'pass.several', { count: passes.length }) : t(`pass.${who}`)}
        </b>{' '}
        {t('pass.why')}
      </span>
    </p>
  );
}

function advice({ side }: Room, { view, position }: Known): string {
  if (position.turn !== side) return t('note.reach');
  if (position.inCheck) return t('note.escape');
  const king = position.royal(side);
  const castles = (move: string) =>
    position.pieces().some((own) => own.side === side && move === king.square + own.square);
  if (view.moves.some(castles)) return t('note.castle');
  if (!view.throw) return t('note.free');
  return t(view.throw.includes('J') ? 'note.joker' : 'note.named');
}
