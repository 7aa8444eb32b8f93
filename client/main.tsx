import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './app/App.js';
import { startRouter } from './platform/router.js';
import { startPlayer } from './app/player.js';
import { routes } from './app/routes.js';
import { reloadWhenOutdated } from './app/updates.js';
import { applySettings } from './platform/settings.js';
import { loadCatalogues } from './platform/language.js';
import { pathOf } from './platform/urls.js';

applySettings();
const root = document.getElementById('app') ?? document.body;
const embedded = /^\/embed\/([^/]+)$/.exec(pathOf(location))?.[1];

if (embedded) {
  // Another site's frame gets no player, no router and no service worker.
  void import('./pages/embed/EmbedPage.js').then(async ({ default: EmbedPage }) => {
    await loadCatalogues();
    render(<EmbedPage id={embedded} />, root);
  });
} else {
  startPlayer();
  await startRouter(routes);
  render(<App />, root);
  if (import.meta.env.PROD) reloadWhenOutdated();
}
