import './game-list.css';
import { Fragment, type ComponentChildren } from 'preact';
import type { LobbyEntry } from '../../../shared/protocol/index.js';
import { SIDES, type Side } from '../../../shared/rules/types.js';
import { Link } from '../../ui/navigation.js';
import { roomPath } from '../../platform/urls.js';
import { CREST } from '../../content/art/emblems.js';
import { PIECES } from '../../content/art/pieces.js';
import { Drawing } from '../../ui/Drawing.js';
import { Icon } from '../../ui/Icon.js';
import { classes } from '../../ui/classes.js';
import { home as t } from '../../content/locales/home/index.js';
import { playerName } from '../../content/words.js';
import { Rating } from '../../ui/Rating.js';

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
  readonly children?: ComponentChildren;
}

export function GameRow({ id, players, side, status, detail, terms, note, action, urgent, children }: GameRowProps) {
  return (
    <li>
      <Link to={roomPath(id)} class={classes('game-row', { urgent })}>
        <Drawing class={side ? 'army' : undefined} art={side ? PIECES[side].king : CREST} />
        <span class="game-text">
          <b>
            <Names players={players} />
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
function Names({ players }: Pick<LobbyEntry, 'players'>) {
  return SIDES.flatMap((side) => players[side] ?? []).map((player, index) => (
    <Fragment key={index}>
      {index > 0 && ' – '}
      <bdi>{playerName(player) ?? t('anonymous')}</bdi>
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
