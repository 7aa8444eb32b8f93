/** Runs in the pairing thread. */
export { pairSwiss as default } from '../../shared/tournament/swiss.js';
