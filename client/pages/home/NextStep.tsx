import { nextStep, type NextStep as Step } from '../../../shared/progress/next-step.js';
import type { BotLevel } from '../../../shared/protocol/index.js';
import { dailyPuzzle } from '../../../shared/puzzles/daily.js';
import { JOKER } from '../../../shared/art/emblems.js';
import { learn } from '../../content/locales/learn/index.js';
import { progress as t } from '../../content/locales/progress/index.js';
import { levelName } from '../../content/words.js';
import { useNow } from '../../platform/now.js';
import { catalogue } from '../../progress/catalogue.js';
import { facts, progressIsRead, streakAt } from '../../progress/progress.js';
import { endedGames } from '../../session/my-games.js';
import { ownState } from '../../session/own-state.js';
import { Drawing } from '../../ui/Drawing.js';
import { Link } from '../../ui/navigation.js';
import { Way } from './Ways.js';

await progressIsRead;

export interface NextStepProps {
  readonly onLevel: (level: BotLevel) => void;
}

function titleOf(step: Step): string {
  if (step.type === 'lesson') return learn(`${step.lesson}.title`);
  return step.type === 'level'
    ? t('next.beat', { level: levelName(step.level) })
    : t(step.type === 'daily' ? 'daily' : 'next.more');
}

/** The one thing to do next, for someone who has been here before. */
export function NextStep({ onLevel }: NextStepProps) {
  const now = useNow();
  const ended = endedGames.value.filter((game) => ownState(game) !== 'aborted');
  const beaten = ended.flatMap((game) => (ownState(game) === 'won' ? (game.opponent?.bot ?? []) : []));
  const step = nextStep(facts.value, { now, daily: dailyPuzzle(catalogue, now), hasPlayed: ended.length > 0, beaten });
  const streak = streakAt(now);
  const hint = [t(`next.${step.type}`), ...(streak > 1 ? [t('streak', { count: streak })] : [])].join(' · ');
  const way = (
    <Way title={titleOf(step)} hint={hint}>
      <Drawing art={JOKER} />
    </Way>
  );
  if (step.type === 'level') {
    return (
      <button type="button" class="button way" aria-haspopup="dialog" onClick={() => onLevel(step.level)}>
        {way}
      </button>
    );
  }
  const path = step.type === 'lesson' ? `/learn#${step.lesson}` : step.type === 'daily' ? '/puzzles/daily' : '/puzzles';
  return (
    <Link to={path} class="button way">
      {way}
    </Link>
  );
}
