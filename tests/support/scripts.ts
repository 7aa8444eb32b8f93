import { CARDS, replay } from '../../shared/rules/index.js';
import games from '../vectors/games.json';

/** The games of the reference vectors, as `{ about, dice, cards, turns: [{ move, throw }], moves, fen, result }`. */
export const SCRIPTS = games.map((game) => {
  const turns = game.turns
    .map((turn) => turn.split(' '))
    .map(([move, ...faces]) => ({ move, throw: faces.length > 0 ? faces : null }));
  return { ...game, turns, moves: turns.map(({ move }) => move) };
});

export function script(about) {
  const found = SCRIPTS.find((game) => game.about === about);
  if (!found) throw new Error(`no game in the vectors is about "${about}"`);
  return found;
}

export const JOKERS = ['J', 'Ke', 'J'];

/** Dice for `startServer` that throw what the turns have, and jokers beyond them. */
export const scriptedThrows = (turns) => (_, ply) => turns[ply]?.throw ?? JOKERS;

/**
 * Twins of a script: the moves until `side`'s card is due, and two sets of cards that differ in `side`'s alone,
 * which is captured along the way in one and lives in the other.
 */
export function twinsOf({ turns, moves, cards }, side) {
  const steps = replay(turns, cards);
  const mated = steps.findIndex((step) => step.mate && step.after.turn === side);
  const due = mated >= 0 ? mated : moves.findLastIndex((move) => move !== 'pass');
  const lost = steps.slice(0, due).find(({ captured }) => captured?.side === side)?.captured.name;
  const kept = CARDS.find((card) => steps[due].before.piece(side, card));
  if (!lost || !kept) throw new Error(`${side} needs a captured and a living piece for twins`);
  return { moves: moves.slice(0, due), captured: { ...cards, [side]: lost }, alive: { ...cards, [side]: kept } };
}

/** A view's `crownedAt` for these turns. */
export function crowningsOf(turns, cards) {
  const crownedAt = { white: null, black: null };
  for (const [ply, { crowned }] of replay(turns, cards).entries()) if (crowned) crownedAt[crowned.side] = ply;
  return crownedAt;
}
