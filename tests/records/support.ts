import { createHash } from 'node:crypto';
import { fairness } from '../../server/games/secrets.js';
import { writePgn } from '../../shared/record/pgn.js';
import { describeFault, verifyRecord } from '../../shared/record/index.js';
import { bySide, CARDS, Game, PASS, unwrap } from '../../shared/rules/index.js';
import { picker } from '../support/random.js';
import { crowningsOf } from '../support/scripts.js';

export const verdicts = (file) => [...verifyRecord(file, fairness)];

function only(file) {
  const all = verdicts(file);
  if (all.length !== 1) throw new Error(`expected one game, but found ${all.length}`);
  return all[0];
}

/** The one game of a file, which must hold. */
export function read(file) {
  const verdict = only(file);
  if (!verdict.ok) throw new Error(describeFault(verdict.fault));
  return { ...verdict.game, names: verdict.names };
}

/** Why the one game of a file is refused. */
export function refusal(file) {
  const verdict = only(file);
  if (verdict.ok) throw new Error(`the record was accepted, with the position ${verdict.game.fen}`);
  return describeFault(verdict.fault);
}

export const movesOf = (file) => read(file).turns.map(({ move }) => move);
export const notesOf = (file) => read(file).notes.map(({ code }) => code);

const hex = (text) => createHash('sha256').update(text).digest('hex');

/** A seeded random game with the real dice of its proof, played to its end or for `plies` turns. */
export function provenGame(seed, dice, plies = Infinity) {
  const pick = picker(seed);
  const id = hex(`id ${seed}`).slice(0, 16);
  const cards = bySide(() => pick(CARDS));
  const salts = bySide((side) => hex(`${side} ${seed}`));
  const commitments = bySide((side) => fairness.commitment(id, side, cards[side], salts[side]));
  const proof = { seed: hex(`seed ${seed}`), seedHash: hex(hex(`seed ${seed}`)), salts, commitments };
  const turns = [];
  let game = Game.start({ cards, dice });
  while (!game.result && turns.length < plies) {
    const thrown = game.needsThrow ? fairness.throwAt(proof.seed, commitments, game.ply) : null;
    turns.push({ move: pick(game.moves(thrown)) ?? PASS, throw: thrown });
    game = unwrap(game.play(turns.at(-1).move, thrown));
  }
  return { id, dice, cards, turns, proof, fen: game.position.fen, result: game.result };
}

/** The export of a game such as `provenGame` or `script` gives. */
export function exported({ id, dice, cards, turns, result, proof, names = { white: 'Ana', black: 'Pere' } }) {
  const nothing = bySide(() => null);
  const view = {
    id,
    dice,
    cards,
    result,
    date: '2030-01-01',
    clock: null,
    crownedAt: crowningsOf(turns, cards),
    log: { from: 0, turns },
  };
  const players = bySide((side) => ({ name: names[side] }));
  return writePgn({ ...view, players, proof: proof ?? { salts: nothing, commitments: nothing } }, 'http://a.test/g/1');
}

export const withTag = (text, name, value) => text.replace(new RegExp(`^\\[${name} .*`, 'm'), `[${name} "${value}"]`);

export const withoutTags = (text, ...names) => text.replace(new RegExp(`^\\[(${names.join('|')}) .*\n`, 'gm'), '');

/** Changes the moves of an export and leaves its tags. */
export const inMoves = (change) => (text) => text.replace(/(?<=\n\n)[^]*/, change);

/** Changes each written move of an export. */
export const eachMove = (change) => inMoves((moves) => moves.replace(/\b[NBRQK]?[a-h][1-8][-x][a-h][1-8]\S*/g, change));
