import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { App } from './app/App.js';
import { startRouter } from './app/router.js';
import { routes } from './app/routes.js';
import { applySettings } from './app/settings.js';

applySettings();
await startRouter(routes);
render(<App />, document.getElementById('app') ?? document.body);
