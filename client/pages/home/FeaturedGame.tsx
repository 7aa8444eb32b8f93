import { useRef } from 'preact/hooks';
import type { LobbyEntry } from '../../../shared/protocol/index.js';
import type { Side } from '../../../shared/rules/types.js';
import { game } from '../../content/locales/game/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { paceName } from '../../content/slow-words.js';
import { playerName } from '../../content/words.js';
import { useModule } from '../../platform/lazy.js';
import { roomPath } from '../../platform/urls.js';
import { useInSight } from '../../platform/visibility.js';
import { sideIn } from '../../session/my-games.js';
import { useLatestView } from '../../session/useLatestView.js';
import { Link } from '../../ui/navigation.js';

/** The listed game to show, if other people are playing one. It stays the same for as long as they are. */
export function useFeatured(games: readonly LobbyEntry[] | null): LobbyEntry | undefined {
  const last = useRef<string | undefined>(undefined);
  const playing = games?.filter((entry) => entry.phase === 'playing' && entry.online && !sideIn(entry)) ?? [];
  const featured = playing.find(({ id }) => id === last.current) ?? playing[0];
  last.current = featured?.id;
  return featured;
}

/** A game as a spectator sees it. It is followed only while it can be seen. One that has ended has no `entry`. */
export function FeaturedGame({ id, entry }: { id: string; entry?: LobbyEntry }) {
  const section = useRef<HTMLElement>(null);
  const view = useLatestView(id, undefined, { active: useInSight(section), watch: true })?.view;
  const module = useModule(() => import('../../game/snapshot/Snapshot.js'));
  const parts = module === 'failed' ? null : module;

  const terms = entry ?? view;

  const player = (side: Side) => (
    <span class="featured-player">
      <bdi>{playerName(terms?.players[side] ?? null) ?? game(side)}</bdi>
      {view && parts && <parts.OpenThrow view={view} side={side} />}
    </span>
  );

  return (
    <section ref={section} class="panel featured">
      <div class="panel-title">
        <h2>{t(entry ? 'live.title' : 'live.recent')}</h2>
        <span class="hint">{terms && `${game(`setting.${terms.dice}`)} · ${paceName(terms)}`}</span>
      </div>
      <Link to={roomPath(id)}>
        {player('black')}
        <div class="featured-board">{view && parts && <parts.BoardSnapshot view={view} label={t('live.board')} />}</div>
        {player('white')}
      </Link>
    </section>
  );
}
