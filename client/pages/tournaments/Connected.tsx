import '../../game/live-game.css';
import type { ComponentChildren } from 'preact';
import { room } from '../../content/locales/room/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import type { FeedProps } from '../../game/tournament/Progress.js';
import type { TournamentFeed } from '../../session/tournament-feed.js';
import { DeadEnd } from '../../ui/navigation.js';

interface ConnectedProps {
  readonly feed: TournamentFeed | null;
  readonly children: (props: FeedProps) => ComponentChildren;
}

/** A tournament's page once the tournament has arrived, under a notice for as long as it may be out of date. */
export function Connected({ feed, children }: ConnectedProps) {
  if (!feed) return null;
  const { state, crowded, refusal } = feed.connection;
  const tournament = feed.tournament.value;
  if (refusal.value) return <DeadEnd title={t('missing.title')} text={t('missing.text')} />;
  return (
    <>
      <div role="status">
        {state.value !== 'open' && (
          <p class={`link-state ${state.value}`}>{room(`connection.${crowded.value ? 'crowded' : state.value}`)}</p>
        )}
      </div>
      {tournament && children({ feed, tournament })}
    </>
  );
}
