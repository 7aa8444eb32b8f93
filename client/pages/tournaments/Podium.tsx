import './podium.css';
import type { TournamentView } from '../../../shared/protocol/index.js';
import { CROWN } from '../../../shared/art/emblems.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { Drawing } from '../../ui/Drawing.js';
import { pointsText, type NameOf } from './words.js';

const NAMES_ON_A_STEP = 3;

/** The first three places, in a league those of the top group. Players who share one share its step, and nobody stands there without a point or half. */
export function Podium({
  tournament: { standings, classroom },
  nameOf,
}: {
  tournament: TournamentView;
  nameOf: NameOf;
}) {
  const placed = standings.filter(
    ({ rank, points, status, group = 1 }) =>
      !(classroom && status === 'removed') && group === 1 && rank <= 3 && points > 0,
  );
  const steps = [...new Map(placed.map(({ rank, points }) => [rank, points]))];
  if (steps.length === 0) return null;
  return (
    <ol class="podium" aria-label={t('podium')}>
      {steps.map(([rank, points]) => {
        const players = placed.filter((row) => row.rank === rank);
        return (
          <li key={rank} data-rank={rank}>
            {rank === 1 && <Drawing art={CROWN} />}
            {players.slice(0, NAMES_ON_A_STEP).map(({ player }) => (
              <bdi key={player}>{nameOf(player)}</bdi>
            ))}
            {players.length > NAMES_ON_A_STEP && t('more', { count: players.length - NAMES_ON_A_STEP })}
            <p class="podium-step">
              <b>{rank}</b>
              {t('points', { count: Math.ceil(points), points: pointsText(points) })}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
