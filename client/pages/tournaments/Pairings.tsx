import './tables.css';
import { game } from '../../content/locales/game/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { isolate, scoreText } from '../../content/words.js';
import { involves, type Board } from '../../game/tournament/rounds.js';
import { roomPath } from '../../platform/urls.js';
import { Icon, IconButton } from '../../ui/Icon.js';
import { Link } from '../../ui/navigation.js';
import { Name } from './Name.js';
import { resultNote, type NameOf } from './words.js';

interface PairingsProps {
  readonly boards: readonly Board[];
  readonly nameOf: NameOf;
  /** Leaves out the links to the games. */
  readonly plain?: boolean;
  /** False where the boards' numbers mean nothing. */
  readonly numbered?: boolean;
  readonly own?: string;
  readonly onEdit?: (board: Board) => void;
}

export function Pairings({ boards, nameOf, plain = false, numbered = true, own, onEdit }: PairingsProps) {
  return (
    <table class="sheet pairings">
      <thead>
        <tr>
          {numbered && (
            <th class="figure-cell">
              <abbr title={t('board.label')}>{t('column.number')}</abbr>
            </th>
          )}
          <th class="name-cell">{game('white')}</th>
          <th>{t('result')}</th>
          <th class="name-cell">{game('black')}</th>
          {onEdit && <td />}
        </tr>
      </thead>
      <tbody>
        {boards.map((board) => (
          <tr key={`${board.round} ${board.board}`} class={involves(board, own) ? 'own' : undefined}>
            {numbered && <td class="figure-cell">{board.black && board.board}</td>}
            <td class="name-cell">
              <Name text={nameOf(board.white)} />
            </td>
            <td class="result-cell">
              {board.gameId && !plain ? (
                <Link to={roomPath(board.gameId)}>
                  {board.score ? <Score board={board} /> : <Entry own={involves(board, own)} />}
                </Link>
              ) : (
                <Score board={board} />
              )}
            </td>
            <td class="name-cell">{board.black && <Name text={nameOf(board.black)} />}</td>
            {onEdit && (
              <td class="edit">
                {board.black && (
                  <IconButton
                    icon="settings"
                    label={
                      numbered
                        ? t('edit.result', { board: board.board })
                        : t('edit.game', { name: isolate(nameOf(board.white)) })
                    }
                    onClick={() => onEdit(board)}
                  />
                )}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Entry({ own }: { own: boolean }) {
  return (
    <span class="entry">
      <Icon name={own ? 'next' : 'eye'} />
      <span>{t(own ? 'play' : 'watch')}</span>
    </span>
  );
}

export function Score({ board }: { board: Board }) {
  const { black, score } = board;
  const note = black ? resultNote(board) : t('bye');
  return (
    <>
      {black && <b>{score && score !== '*' ? scoreText(score) : '–'}</b>} {note && <small>{note}</small>}
    </>
  );
}
