/**
 * Views as JSON, for one game. Half of a view seldom changes and is encoded once, and the players' views share the rest
 * but for two fields. That also keeps down what the garbage collector holds for old: each socket keeps the last text that
 * it sent until a full collection, and here those texts are mostly the same strings.
 */
import type { View } from '../../shared/protocol/index.js';
import { Encoded } from './sockets.js';

const fieldsOf = (object: object): string => JSON.stringify(object).slice(1, -1);

/** Deep equality of JSON values. Node's own takes as long as encoding them. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  let fields = 0;
  for (const key in a) {
    if (!same(a[key as keyof object], b[key as keyof object])) return false;
    fields++;
  }
  return fields === Object.keys(b).length;
}

type OwnFields = Pick<View, 'you' | 'cards'>;

/** The fields that an ordinary move leaves as they are. */
const steadyPart = (view: View) => ({
  id: view.id,
  phase: view.phase,
  dice: view.dice,
  start: view.start,
  crownedAt: view.crownedAt,
  proof: view.proof,
  result: view.result,
  players: view.players,
  date: view.date,
  listed: view.listed,
  days: view.days,
  rated: view.rated,
  drawOffer: view.drawOffer,
  drawOfferedAt: view.drawOfferedAt,
  rematch: view.rematch,
  declined: view.declined,
  chat: view.chat,
  tournament: view.tournament,
});

/** All other fields, so that one added to `View` must be given a place in this file. */
const movingPart = (view: View): Omit<View, keyof ReturnType<typeof steadyPart> | keyof OwnFields> => ({
  version: view.version,
  fen: view.fen,
  names: view.names,
  ply: view.ply,
  throw: view.throw,
  moves: view.moves,
  log: view.log,
  clock: view.clock,
  deadline: view.deadline,
});

export class ViewJson {
  private steady: object | null = null;
  private steadyJson = '';

  /** Takes the spectator's view, and returns the way to finish it for each viewer. */
  encode(view: View): (own: OwnFields) => Encoded {
    const steady = steadyPart(view);
    if (!same(steady, this.steady)) {
      this.steady = steady;
      this.steadyJson = fieldsOf(steady);
    }
    const shared = `,${this.steadyJson},${fieldsOf(movingPart(view))}}`;
    return ({ you, cards }) => new Encoded(`{"you":"${you}","cards":${JSON.stringify(cards)}${shared}`);
  }
}
