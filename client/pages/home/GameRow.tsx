import type { ComponentChildren } from 'preact';
import type { LobbyEntry } from '../../../shared/protocol/index.js';
import { SIDES, type Side } from '../../../shared/rules/types.js';
import { Link } from '../../ui/navigation.js';
import { roomPath } from '../../platform/urls.js';
import { CREST } from '../../content/art/emblems.js';
import { PIECES } from '../../content/art/pieces.js';
import { Drawing } from '../../ui/Drawing.js';
import { classes } from '../../ui/classes.js';
import { game } from '../../content/locales/game/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { clockName, playerName } from '../../content/words.js';

interface GameRowProps {
  readonly entry: Pick<LobbyEntry, 'id' | 'dice' | 'players' | 'clock'>;
  /** The side that the viewer has, or would have. */
  readonly side: Side | null;
  readonly status: string;
  readonly action: string;
  readonly urgent?: boolean;
  readonly children?: ComponentChildren;
}

export function GameRow({ entry, side, status, action, urgent, children }: GameRowProps) {
  const names = SIDES.flatMap((seat) =>
    entry.players[seat] ? (playerName(entry.players[seat]) ?? t('anonymous')) : [],
  );
  return (
    <li>
      <Link to={roomPath(entry.id)} class="game-row">
        <Drawing class={side ? 'army' : undefined} art={side ? PIECES[side].king : CREST} />
        <span class="game-text">
          <b>{names.join(' – ')}</b>
          <span class="hint">
            {status} · {game(`setting.${entry.dice}`)} · {clockName(entry.clock)}
          </span>
        </span>
        <span class={classes('button', { primary: urgent })}>{action}</span>
      </Link>
      {children}
    </li>
  );
}
