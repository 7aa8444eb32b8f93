import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './app/App.js';
import { startRouter } from './platform/router.js';
import { startPlayer } from './app/player.js';
import { ROOM_PATH, routes } from './app/routes.js';
import { applySettings } from './platform/settings.js';
import { pathOf } from './platform/urls.js';
import { connectAhead } from './session/ahead.js';

const room = ROOM_PATH.exec(pathOf(location))?.[1];
if (room) connectAhead(room);

applySettings();
startPlayer();
await startRouter(routes);
render(<App />, document.getElementById('app') ?? document.body);
