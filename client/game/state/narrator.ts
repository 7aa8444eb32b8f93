import { effect, untracked } from '@preact/signals';
import { opponent, SIDES, type Position, type Step, type Throw } from '../../../shared/rules/index.js';
import { announce } from '../../ui/messages.js';
import { playSound, type Sound } from '../../platform/sounds.js';
import { game } from '../../content/locales/game/index.js';
import { room as t } from '../../content/locales/room/index.js';
import * as words from '../../content/words.js';
import { crowningNews } from '../history/sentences.js';
import type { GameState } from './game-state.js';
import type { GameController } from './controller.js';
import { declinedOffer, headline, visibleCard } from './status.js';

/** Announces each event of the game once, to screen readers and with a sound. Returns a function that stops it. */
export function narrate(controller: GameController): () => void {
  let before: GameState | null = null;
  /** The ply of the player's own move, which sounded as it was made. */
  let soundedPly = -1;
  return effect(() => {
    const now = controller.state.value;
    const pendingMove = controller.pendingMove.value;
    untracked(() => {
      if (pendingMove?.sent && pendingMove.ply !== soundedPly) {
        soundedPly = pendingMove.ply;
        playSound(moveSound(pendingMove.step));
      }
      if (!now || now === before) return;
      if (before && now.steps.length < before.steps.length) soundedPly = -1;
      for (const sentence of sentences(before, now)) announce(sentence);
      if (before) for (const sound of sounds(before, now, soundedPly)) playSound(sound);
      before = now;
    });
  });
}

const moveSound = (step: Step): Sound => (step.captured ? 'capture' : 'move');

const opensTurn = (before: GameState | null, { view }: GameState) =>
  view.phase === 'playing' && (before?.view.phase !== 'playing' || before.view.ply !== view.ply);

function* sentences(before: GameState | null, now: GameState): Generator<string> {
  const { view, steps, position } = now;
  const from = before?.steps.length ?? steps.length;
  const thrown = (at: Position, faces: Throw) => words.throwSentenceAt(at, faces, view.dice);
  // Whoever has just taken the seat is here, though their socket may not be yet.
  if (before?.view.phase === 'waiting' && view.phase === 'choosing') yield headline(now, true);

  for (const [index, step] of steps.slice(from).entries()) {
    const throwAnnounced = index === 0 && before?.view.phase === 'playing';
    if (step.throw && !throwAnnounced) yield thrown(step.before, step.throw);
    yield words.moveSentence(step);
    const lost = step.captured;
    if (!view.result && lost?.side === view.you && lost.name === visibleCard(now, lost.side))
      yield t('secret.captured');
    const crowning = crowningNews(step);
    if (crowning) yield crowning;
    if (step.after.inCheck && step.after.canMove) yield game('say.check');
  }

  if (opensTurn(before, now)) {
    if (view.throw) yield thrown(position, view.throw);
    else if (view.dice !== 'off') yield t('note.check');
    if (position.turn === view.you) yield `${t('turn.you')}.`;
  }
  if (view.result && !before?.view.result) {
    const cards = SIDES.flatMap((side) => {
      const card = view.cards[side];
      return card ? game(`say.card.${side}`, { card: words.cardName(card) }) : [];
    });
    const why = view.tournament?.decidedBy ? '' : words.resultSentence(view.result, steps.at(-1));
    yield [`${words.resultHeadline(view.result)}.`, why, ...cards].join(' ');
  }
  if (view.you === 'spectator') return;
  const other = opponent(view.you);
  if (view.drawOffer === other && before?.view.drawOffer !== other) yield t('draw.offered');
  if (view.rematch.offer === other && before?.view.rematch.offer !== other) yield t('rematch.offered');
  const declined = declinedOffer(view);
  if (declined && before && declinedOffer(before.view) !== declined) yield t(`${declined}.declined`);
}

/** No sound depends on a card: it could be heard across the room. */
function* sounds(before: GameState, now: GameState, soundedPly: number): Generator<Sound> {
  const { view, steps, position } = now;
  const fresh = steps.slice(before.steps.length);
  const moved = fresh.findLast((step) => step.piece);
  const offered = (state: GameState) => state.view.drawOffer ?? state.view.rematch.offer ?? view.you;

  if (moved && moved !== steps[soundedPly]) yield moveSound(moved);
  if (view.result && !before.view.result) yield 'end';
  else if (before.view.phase === 'waiting' && view.phase !== 'waiting') yield 'arrival';
  else if (fresh.some((step) => step.crowned)) yield 'crowning';
  else if (moved && position.inCheck) yield 'check';
  else if (fresh.some((step) => !step.piece)) yield 'pass';
  else if (opensTurn(before, now) && position.turn === view.you) yield 'turn';
  else if (view.you !== 'spectator' && offered(now) !== view.you && offered(now) !== offered(before)) yield 'turn';
}
