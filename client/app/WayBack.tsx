import './way-back.css';
import { common } from '../content/locales/common/index.js';
import { roomPath } from '../platform/urls.js';
import { openGames, useFreshGames } from '../session/own-games.js';
import { isPressing, needsPlayer } from '../session/own-state.js';
import { classes } from '../ui/classes.js';
import { Icon } from '../ui/Icon.js';
import { Link } from '../ui/navigation.js';

/** A link to the unfinished game that most needs the player. Beside the game `room`, only a pressing one is shown. */
export function WayBack({ room }: { room: string | null }) {
  useFreshGames(room);
  const game = openGames.value.find(
    ({ seat, view }) => seat.id !== room && (!room || (view && needsPlayer(view) && isPressing(view))),
  );
  // A game that could not be read may well be waiting.
  if (!game?.view && !game?.failure) return null;
  const urgent = game.view ? needsPlayer(game.view) : false;
  return (
    <Link to={roomPath(game.seat.id)} class={classes('button way-back', { primary: urgent })}>
      <Icon name="previous" />
      <span class="visually-hidden">{common('back.label')}: </span>
      {common(room ? 'back.other' : urgent ? 'back.turn' : 'back.game')}
    </Link>
  );
}
