import { parseMove } from '../../../shared/rules/index.js';
import { announce } from '../../ui/messages.js';
import { playSound, soundOfStep, type Sound } from '../../platform/sounds.js';
import { game } from '../../content/locales/game/index.js';
import { learn as t } from '../../content/locales/learn/index.js';
import * as words from '../../content/words.js';
import { claims } from './claims.js';
import { diceOf, type Run } from './run.js';

/** What the learner reads: a rule or an outcome, then what to do. */
export function coaching(run: Run): { text: string; ask: string | null } {
  const { lesson, task, phase, misses } = run;
  if (phase === 'done') return { text: t(`${lesson.name}.done`, { ...claims(), card: ownCard(run) }), ask: null };
  return { text: t(`${task.name}.text`, claims()), ask: misses > 0 ? hint(run) : t(`${task.name}.ask`) };
}

const ownCard = (run: Run) => words.cardName(run.game.cards.white);

function hint({ task }: Run): string {
  const answer = task.answer ? parseMove(task.answer) : null;
  return answer
    ? t('miss.move', { from: answer.from, to: answer.to })
    : t(task.action === 'name' ? 'miss.name' : 'miss.card');
}

/** Tells what changed, in sentences for a screen reader and in the table's sounds. */
export function narrate(before: Run | null, now: Run): void {
  for (const sentence of sentences(before, now)) announce(sentence);
  const sound = before && soundOf(before, now);
  if (sound) playSound(sound);
}

function* sentences(before: Run | null, now: Run): Generator<string> {
  const { last } = now;
  if (last && last !== before?.last) {
    const throwTold = before && diceOf(before)?.faces === last.throw;
    if (last.throw && !throwTold) yield words.throwSentence(last.before.turn, last.throw, 'pieces');
    yield words.moveSentence(last);
    if (last.crowned) yield words.crowningSentence(last.crowned);
    if (last.after.inCheck && last.after.canMove) yield game('say.check');
    if (now.game.result) yield `${words.resultHeadline(now.game.result)}.`;
  }

  const { text, ask } = coaching(now);
  if (now.task !== before?.task) {
    if (now.task.action === 'move' && now.task.throw) yield words.throwSentence('white', now.task.throw, 'pieces');
    yield `${text} ${ask ?? ''}`;
  } else if (now.phase === 'done' && (now.game !== before.game || before.phase !== 'done')) yield text;
  else if (ask && now.misses > before.misses) yield ask;
}

function soundOf(before: Run, { last, game: { result } }: Run): Sound | null {
  if (!last || last === before.last) return null;
  return result ? 'end' : soundOfStep(last);
}
