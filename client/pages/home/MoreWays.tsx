import { home as t } from '../../content/locales/home/index.js';
import { hasLobby } from '../../platform/lobby-setting.js';
import { Link } from '../../ui/navigation.js';

const WAYS = [
  { name: 'puzzles', to: '/puzzles' },
  // A phone's header has no room for it.
  { name: 'rules', to: '/rules' },
  { name: 'local', to: '/local' },
  { name: 'wooden', to: '/wooden' },
  { name: 'tournaments', to: '/tournaments', needsNetwork: true },
  { name: 'join', to: '/join', needsNetwork: true },
  { name: 'analysis', to: '/analysis' },
  { name: 'leaders', to: '/leaders', needsNetwork: true },
] as const;

/** All the rest that there is to do, as plain links. */
export function MoreWays({ offline }: { offline: boolean }) {
  return (
    <nav class="more-ways" aria-labelledby="more-ways">
      <h2 id="more-ways">{t('more.title')}</h2>
      <ul>
        {WAYS.filter(({ name }) => hasLobby || name !== 'leaders').map((way) => (
          <li key={way.name}>
            <Link to={way.to}>{t(`more.${way.name}`)}</Link>
            {offline && 'needsNetwork' in way && <span class="hint">{t('offline.needs')}</span>}
          </li>
        ))}
      </ul>
    </nav>
  );
}
