import './tables.css';
import type { Standing } from '../../../shared/protocol/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { isolate } from '../../content/words.js';
import { classes } from '../../ui/classes.js';
import { IconButton } from '../../ui/Icon.js';
import { pointsText, tieBreakText, type NameOf } from './words.js';

interface StandingsProps {
  readonly rows: readonly Standing[];
  readonly nameOf: NameOf;
  /** False before the first round, when it is only a list of players. */
  readonly scored: boolean;
  readonly own?: string;
  readonly onEdit?: (player: string) => void;
}

export function Standings({ rows, nameOf, scored, own, onEdit }: StandingsProps) {
  return (
    <table class="sheet standings">
      <thead>
        <tr>
          <th class="figure-cell">{t(scored ? 'column.rank' : 'column.number')}</th>
          <th class="name-cell">{t('column.name')}</th>
          {scored && (
            <>
              <th>{t('column.points')}</th>
              <th>
                <abbr title="Buchholz">Bh</abbr>
              </th>
              <th>
                <abbr title="Sonneborn-Berger">SB</abbr>
              </th>
            </>
          )}
          {onEdit && <td />}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ player, rank, points, buchholz, sonnebornBerger, status }, index) => (
          <tr key={player} class={classes('', { own: player === own, out: status !== 'active' })}>
            <td class="figure-cell">{scored ? rank : index + 1}</td>
            <th scope="row" class="name-cell">
              <bdi>{nameOf(player)}</bdi>
              {status !== 'active' && <small> {t(`player.${status}`)}</small>}
            </th>
            {scored && (
              <>
                <td class="points">{pointsText(points)}</td>
                <td class="minor">{tieBreakText(buchholz)}</td>
                <td class="minor">{tieBreakText(sonnebornBerger)}</td>
              </>
            )}
            {onEdit && (
              <td class="edit">
                <IconButton
                  icon="settings"
                  label={t('edit.player', { name: isolate(nameOf(player)) })}
                  onClick={() => onEdit(player)}
                />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
