import './tables.css';
import { useState } from 'preact/hooks';
import type { PairingScore, TournamentView } from '../../../shared/protocol/index.js';
import { game } from '../../content/locales/game/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { boardsOf, type Board } from '../../game/tournament/rounds.js';
import { roomPath } from '../../platform/urls.js';
import { me } from '../../session/player.js';
import { Link } from '../../ui/navigation.js';
import { pointsText, resultNote, type NameOf } from './words.js';

interface Props {
  readonly tournament: TournamentView;
  readonly nameOf: NameOf;
}

/** It is drawn only while it is open, as a large Swiss has thousands of cells. */
export function CrossTable(props: Props) {
  const { phase, system, standings } = props.tournament;
  const groups = [...new Set(standings.map(({ group }) => group))];
  const [chosen, setChosen] = useState<boolean | null>(null);
  const open = chosen ?? phase === 'over';
  return (
    <details class="panel cross" open={open} onToggle={({ currentTarget }) => setChosen(currentTarget.open)}>
      <summary>
        <h2>{t('cross')}</h2>
      </summary>
      {open && (
        <div class="cross-scroll" role="group" aria-label={t('cross')} tabIndex={0}>
          {groups.map((group) => (
            <Grid key={group} {...props} group={group} />
          ))}
        </div>
      )}
      <p class="hint">
        {system === 'swiss' && t('cross.swiss')} {t('cross.legend')}
      </p>
    </details>
  );
}

/** A column for each round of a Swiss, and for each opponent in an all-play-all. */
function Grid({ tournament, nameOf, group }: Props & { group: number | undefined }) {
  const { rounds, system } = tournament;
  const standings = tournament.standings.filter((row) => row.group === group);
  const swiss = system === 'swiss';
  const numbers = new Map(standings.map(({ player }, index) => [player, index + 1]));
  const columns = (swiss ? rounds : standings).map((_, index) => index + 1);

  const cells = new Map<string, Board>();
  for (const board of rounds.flatMap((_, index) => boardsOf(tournament, index + 1))) {
    const { white, black, round } = board;
    if (swiss || black) cells.set(`${white} ${swiss ? round : numbers.get(black ?? '')}`, board);
    if (black) cells.set(`${black} ${swiss ? round : numbers.get(white)}`, board);
  }

  return (
    <table class="sheet">
      {group && <caption class="group-cell">{t('group', { number: group })}</caption>}
      <thead>
        <tr>
          <th class="figure-cell">{t('column.number')}</th>
          <th class="name-cell">{t('column.name')}</th>
          {columns.map((column) => (
            <th key={column}>{swiss ? t('round', { round: column }) : column}</th>
          ))}
          <th>{t('column.points')}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ player, points }, index) => (
          <tr key={player} class={player === me.value?.id ? 'own' : undefined}>
            <td class="figure-cell">{index + 1}</td>
            <th scope="row" class="name-cell">
              <bdi>{nameOf(player)}</bdi>
            </th>
            {columns.map((column) => {
              const board = cells.get(`${player} ${column}`);
              return (
                <td key={column} class={!swiss && column === index + 1 ? 'self' : 'result-cell'}>
                  {board && <Cell board={board} player={player} nameOf={nameOf} numbers={swiss ? numbers : null} />}
                </td>
              );
            })}
            <td class="points">{pointsText(points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** For White and for Black. */
const MARKS: Readonly<Record<PairingScore, string>> = {
  '1-0': '10',
  '0-1': '01',
  '1/2-1/2': '½½',
  '0-0': '00',
  '*': '··',
};

interface CellProps {
  readonly board: Board;
  readonly player: string;
  readonly nameOf: NameOf;
  /** With them, the cell also shows the colour and the opponent. */
  readonly numbers: ReadonlyMap<string, number> | null;
}

function Cell({ board, player, nameOf, numbers }: CellProps) {
  const { white, black, score, forfeit, corrected, original, gameId } = board;
  const side = white === player ? 'white' : 'black';
  const opponent = side === 'white' ? black : white;
  const points = score ? MARKS[score].charAt(side === 'white' ? 0 : 1) : '…';
  if (!opponent) {
    return (
      <>
        <b>{points}</b> <small>{t('bye')}</small>
      </>
    );
  }
  const about = [game(side), nameOf(opponent), resultNote(board)].filter(Boolean).join(', ');
  const content = (
    <>
      <b title={about}>
        {forfeit ? (points === '1' ? '+' : '−') : points}
        {(corrected || original) && '*'}
      </b>
      <span class="visually-hidden"> {about}</span>
      {numbers && (
        <small aria-hidden="true">
          <i class={`colour ${side}`} /> {numbers.get(opponent)}
        </small>
      )}
    </>
  );
  return gameId ? <Link to={roomPath(gameId)}>{content}</Link> : content;
}
