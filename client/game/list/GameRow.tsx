import './game-list.css';
import { Fragment, type ComponentChildren } from 'preact';
import type { LobbyEntry } from '../../../shared/protocol/index.js';
import { SIDES, type Side } from '../../../shared/rules/types.js';
import { Link } from '../../ui/navigation.js';
import { roomPath } from '../../platform/urls.js';
import { CREST } from '../../../shared/art/emblems.js';
import { PIECES } from '../../../shared/art/pieces.js';
import { Drawing } from '../../ui/Drawing.js';
import { Icon } from '../../ui/Icon.js';
import { classes } from '../../ui/classes.js';
import { home as t } from '../../content/locales/home/index.js';
import { playerName } from '../../content/words.js';
import { Rating } from '../../ui/Rating.js';
import { Tag } from '../conduct/PlayerMenu.js';
import { tagAmong } from '../conduct/tags.js';

interface GameRowProps {
  readonly id: string;
  readonly players: LobbyEntry['players'];
  /** The side that the viewer has, or would have. */
  readonly side: Side | null;
  readonly status: string;
  /** Goes after the status. */
  readonly detail?: ComponentChildren;
  readonly terms: readonly string[];
  /** Gets a line of its own. */
  readonly note?: string | undefined;
  readonly action: string;
  readonly urgent?: boolean;
  /** The players in the rest of the list, from whom these are to be told apart. */
  readonly others?: readonly LobbyEntry['players'][Side][];
  readonly children?: ComponentChildren;
}

export function GameRow(props: GameRowProps) {
  const { id, players, side, status, detail, terms, note, action, urgent, others = [], children } = props;
  return (
    <li>
      <Link to={roomPath(id)} class={classes('game-row', { urgent })}>
        <Drawing class={side ? 'army' : undefined} art={side ? PIECES[side].king : CREST} />
        <span class="game-text">
          <b>
            <Names players={players} others={others} />
          </b>
          <span class="hint">
            <span class="game-status">{status}</span>
            {detail && <> · {detail}</>}
            {terms.map((term) => ` · ${term}`)}
          </span>
          {note && <span class="game-note">{note}</span>}
        </span>
        <span class={classes('button', { primary: urgent })}>{action}</span>
        <Icon name="next" />
      </Link>
      {children}
    </li>
  );
}

/** White, then Black. Each name is isolated, or two that run right to left would change places. */
function Names({ players, others }: Required<Pick<GameRowProps, 'players' | 'others'>>) {
  return SIDES.flatMap((side) => players[side] ?? []).map((player, index) => (
    <Fragment key={index}>
      {index > 0 && ' – '}
      <bdi>{playerName(player) ?? t('anonymous')}</bdi>
      <Tag tag={tagAmong(others, player)} />
      {player.rating && <Rating rating={player.rating} />}
    </Fragment>
  ));
}

export function ShowMore({ count, onClick }: { count: number; onClick: () => void }) {
  if (count <= 0) return null;
  return (
    <button type="button" class="show-more" onClick={onClick}>
      {t('more', { count })}
    </button>
  );
}
