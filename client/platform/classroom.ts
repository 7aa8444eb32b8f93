import { stored } from './storage.js';
import { perServer } from './urls.js';

/** The id of the class that this browser's player is a pupil in. Their pages then lead to no strangers. */
export const classroom = stored<string | null>(perServer('class'), null, (value) => typeof value === 'string');
