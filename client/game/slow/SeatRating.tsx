import { useEffect, useState } from 'preact/hooks';
import type { View } from '../../../shared/protocol/index.js';
import type { Side } from '../../../shared/rules/index.js';
import { myGames, refreshPlayer } from '../../session/player.js';
import { backoff } from '../../session/retry.js';
import { Rating, RatingChange } from '../../ui/Rating.js';

/** The list is searched no further than this for an old game. */
const MAX_PAGES = 4;
const MAX_ATTEMPTS = 12;
const MAX_PAUSE_MS = 30_000;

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
  const [change, setChange] = useState<number | null>(null);
  useEffect(() => {
    let timer: number | undefined;
    let wanted = true;
    // Ratings are worked out a moment after the game ends.
    const ask = async (attempt: number) => {
      const found = await findChange(id);
      if (!wanted || found === 'absent') return;
      if (found !== 'pending') {
        setChange(found);
        void refreshPlayer();
      } else if (attempt < MAX_ATTEMPTS) {
        timer = setTimeout(() => void ask(attempt + 1), backoff(attempt, MAX_PAUSE_MS));
      }
    };
    void ask(0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id]);
  return change === null ? null : <RatingChange change={change} />;
}

async function findChange(id: string): Promise<number | 'pending' | 'absent'> {
  let after: string | undefined;
  for (let count = 0; count < MAX_PAGES; count++) {
    const page = await myGames(after);
    if (!page.ok) return 'pending';
    const game = page.value.games.find((line) => line.id === id);
    if (game) return game.ratingChange ?? 'pending';
    if (!page.value.next) break;
    after = page.value.next;
  }
  return 'absent';
}
