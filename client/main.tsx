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

applySettings();
startPlayer();
await startRouter(routes);
render(<App />, document.getElementById('app') ?? document.body);
if (import.meta.env.PROD) reloadWhenOutdated();
