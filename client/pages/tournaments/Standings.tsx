import './tables.css';
import type { Standing, TournamentView } from '../../../shared/protocol/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { isolate } from '../../content/words.js';
import { PlayerMenu } from '../../game/conduct/PlayerMenu.js';
import { hasRoundsLeft } from '../../game/tournament/rounds.js';
import { classes } from '../../ui/classes.js';
import { IconButton } from '../../ui/Icon.js';
import { Name } from './Name.js';
import { pointsText, tieBreakText, usesBuchholz, type NameOf } from './words.js';

interface StandingsProps {
  readonly tournament: TournamentView;
  readonly rows: readonly Standing[];
  readonly nameOf: NameOf;
  readonly own?: string;
  /** Whether players can be blocked and reported from here. */
  readonly withMenus?: boolean;
  /** Leaves out the tie-breaks. */
  readonly brief?: boolean;
  readonly onEdit?: (player: string) => void;
}

/** Before the first round it is only a list of players. */
export function Standings({ tournament, rows, nameOf, own, withMenus, brief, onEdit }: StandingsProps) {
  const scored = tournament.rounds.length > 0;
  const withTieBreaks = tournament.system !== 'arena' && !brief;
  const withBuchholz = withTieBreaks && usesBuchholz(tournament);
  // A pause means nothing once no round is to come.
  const noteOn = (status: Standing['status']) =>
    status === 'active' || (status === 'paused' && !hasRoundsLeft(tournament)) ? null : t(`player.${status}`);
  return (
    <table class="sheet standings">
      <thead>
        <tr>
          <th class="figure-cell">{t(scored ? 'column.rank' : 'column.number')}</th>
          <th class="name-cell">{t('column.name')}</th>
          {scored && (
            <>
              <th>{t('column.points')}</th>
              {withBuchholz && (
                <th>
                  <abbr title="Buchholz">Bh</abbr>
                </th>
              )}
              {withTieBreaks && (
                <th>
                  <abbr title="Sonneborn-Berger">SB</abbr>
                </th>
              )}
            </>
          )}
          {onEdit && <td />}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ player, rank, points, buchholz, sonnebornBerger, status, group }, index) => [
          group && group !== rows[index - 1]?.group && (
            <tr key={group}>
              <th scope="rowgroup" colSpan={5} class="group-cell">
                {t('group', { number: group })}
              </th>
            </tr>
          ),
          <tr key={player} class={classes('', { own: player === own, out: noteOn(status) !== null })}>
            <td class="figure-cell">{scored ? rank : index + 1}</td>
            <th scope="row" class="name-cell">
              <Name text={nameOf(player)} />
              {withMenus && <PlayerMenu id={player} name={nameOf(player)} />}
              {noteOn(status) && <small> {noteOn(status)}</small>}
            </th>
            {scored && (
              <>
                <td class="points">{pointsText(points)}</td>
                {withBuchholz && <td class="minor">{tieBreakText(buchholz)}</td>}
                {withTieBreaks && <td class="minor">{tieBreakText(sonnebornBerger)}</td>}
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
          </tr>,
        ])}
      </tbody>
    </table>
  );
}
