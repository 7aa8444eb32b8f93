import type { MyGame, View } from '../../../shared/protocol/index.js';
import type { Side } from '../../../shared/rules/index.js';
import { myGame, myGames, olderGames } from '../../session/my-games.js';
import { useFetched } from '../../session/useFetched.js';
import { Rating, RatingChange } from '../../ui/Rating.js';

/** The list is searched no further than this for an old game. */
const MAX_OLDER = 90;

/** A player's rating on sitting down and, for the viewer's own seat, what the game did to it. */
export function SeatRating({ view: { id, players, result, you }, side }: { view: View; side: Side }) {
  const rating = players[side]?.rating;
  if (!rating) return null;
  return (
    <>
      <Rating rating={rating} />
      {side === you && result && result.score !== '*' && <OwnChange id={id} />}
    </>
  );
}

function OwnChange({ id }: { id: string }) {
  const isIt = (game: MyGame) => game.id === id;
  const found = (games: readonly MyGame[]) => games.length >= MAX_OLDER || Boolean(myGame(id)) || games.some(isIt);
  const older = useFetched(() => olderGames(found), myGames.value?.next ?? '');
  const change = (myGame(id) ?? older.value?.find(isIt))?.ratingChange ?? null;
  return change === null ? null : <RatingChange change={change} />;
}
