/** The one source of wire types and validation. A browser imports only types from here, and values from `constants`. */
export * from './constants.js';
export type { ShownRating, TimeControl } from './fields.js';
export * from './hosts.js';
export * from './http.js';
export * from './people.js';
export * from './players.js';
export * from './socket.js';
export * from './tournaments.js';
export * from './training.js';
export * from './view.js';
