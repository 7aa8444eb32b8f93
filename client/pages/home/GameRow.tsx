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
import { game } from '../../content/locales/game/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { clockName, playerName } from '../../content/words.js';

interface GameRowProps {
  readonly id: string;
  /** Missing while the game has not been read. */
  readonly entry?: Pick<LobbyEntry, 'dice' | 'players' | 'clock'>;
  /** The side that the viewer has, or would have. */
  readonly side: Side | null;
  readonly status?: string;
  readonly action: string;
  readonly urgent?: boolean;
  readonly children?: ComponentChildren;
}

export function GameRow({ id, entry, side, status, action, urgent, children }: GameRowProps) {
  const terms = entry ? [clockName(entry.clock), game(`setting.${entry.dice}`)] : [];
  return (
    <li>
      <Link to={roomPath(id)} class={classes('game-row', { urgent })}>
        <Drawing class={side ? 'army' : undefined} art={side ? PIECES[side].king : CREST} />
        <span class="game-text">
          <b>{entry ? <Names players={entry.players} /> : t('own.unread')}</b>
          <span class="hint">
            <span class="game-status">{status}</span>
            {terms.map((term) => ` · ${term}`)}
          </span>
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
  return SIDES.filter((side) => players[side]).map((side, index) => (
    <Fragment key={side}>
      {index > 0 && ' – '}
      <bdi>{playerName(players[side]) ?? t('anonymous')}</bdi>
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
