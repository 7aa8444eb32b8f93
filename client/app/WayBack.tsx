import './way-back.css';
import { common } from '../content/locales/common/index.js';
import { roomPath } from '../platform/urls.js';
import { openGames } from '../session/my-games.js';
import { isPressing, isSeeking } from '../session/own-state.js';
import { classes } from '../ui/classes.js';
import { Icon } from '../ui/Icon.js';
import { Link } from '../ui/navigation.js';

/** A link to the unfinished game that most needs the player. Beside the game `room`, only a pressing one or a seek is shown. */
export function WayBack({ room }: { room: string | null }) {
  const others = openGames.value.filter(({ id }) => id !== room);
  const game =
    others.find((other) => other.yourTurn && isPressing(other)) ??
    others.find(isSeeking) ??
    (room ? undefined : others[0]);
  if (!game) return null;
  const urgent = game.yourTurn;
  const usual = room ? 'back.other' : urgent ? 'back.turn' : 'back.game';
  const label = isSeeking(game) ? 'back.seeking' : game.challenge ? 'back.challenge' : usual;
  return (
    <Link to={roomPath(game.id)} class={classes('button way-back', { primary: urgent })}>
      <Icon name="previous" />
      <span class="visually-hidden">{common('back.label')}: </span>
      {common(label)}
    </Link>
  );
}
