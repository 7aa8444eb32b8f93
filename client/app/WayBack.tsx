import './way-back.css';
import { common } from '../content/locales/common/index.js';
import { roomPath } from '../platform/urls.js';
import { openGames } from '../session/my-games.js';
import { isPressing } from '../session/own-state.js';
import { classes } from '../ui/classes.js';
import { Icon } from '../ui/Icon.js';
import { Link } from '../ui/navigation.js';

/** A link to the unfinished game that most needs the player. Beside the game `room`, only a pressing one is shown. */
export function WayBack({ room }: { room: string | null }) {
  const game = openGames.value.find((other) => other.id !== room && (!room || (other.yourTurn && isPressing(other))));
  if (!game) return null;
  const urgent = game.yourTurn;
  return (
    <Link to={roomPath(game.id)} class={classes('button way-back', { primary: urgent })}>
      <Icon name="previous" />
      <span class="visually-hidden">{common('back.label')}: </span>
      {common(room ? 'back.other' : urgent ? 'back.turn' : 'back.game')}
    </Link>
  );
}
