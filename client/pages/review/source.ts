/** The game that the address names: one on the server, or a record in the address itself. */
import type { PlayedGame } from '../../../shared/engine/index.js';
import type { View } from '../../../shared/protocol/index.js';
import { judge, parseGames, type Fault } from '../../../shared/record/index.js';
import { isCutLink } from '../../../shared/record/ending.js';
import { cause, faultAt } from '../../../shared/record/fault.js';
import { writePgn } from '../../../shared/record/pgn.js';
import { bySide, replay, SIDES, startOf, stepsOf, type KnownCards } from '../../../shared/rules/index.js';
import type { BySide, DiceSetting, Position, Score, Side, Step } from '../../../shared/rules/index.js';
import { fairness } from '../../game/proof/hashes.js';
import { roomPath } from '../../platform/urls.js';
import { publicUrl } from '../../platform/public-url.js';
import { deviceGameKey } from '../../progress/games.js';
import { fetchView, findGameInPlay } from '../../session/in-play.js';
import { seatIn } from '../../session/seats.js';
import type { Failure } from '../../session/session.js';

export interface ReviewedGame {
  /** Null for a record. */
  readonly id: string | null;
  readonly pgn: string;
  readonly players: BySide<Pick<NonNullable<View['players'][Side]>, 'name' | 'bot'> | null>;
  /** The side that the visitor played, as far as can be told. */
  readonly you: Side | null;
  /** What the game goes by in a player's progress, and the visitor's seat if the server knows of one. */
  readonly key: string | null;
  readonly seat: Side | null;
  readonly dice: DiceSetting;
  readonly cards: KnownCards;
  readonly start: Position;
  readonly steps: readonly Step[];
  readonly score: Score;
  /** Whether a link's moves, written by hand, end without a result. */
  readonly mayBeCut?: boolean;
  /** The same, as the engine takes it. */
  readonly played: PlayedGame;
}

/** Whether a record leaves out the throw of a turn that had one. */
export function lacksThrow({ dice, steps }: ReviewedGame, ply: number): boolean {
  const step = steps[ply];
  return dice !== 'off' && step?.throw === null && !step.before.inCheck;
}

export type Problem =
  | { readonly code: 'in-play' | 'no-moves'; readonly id: string | null }
  | { readonly code: 'bad-record'; readonly fault: Fault }
  | { readonly code: 'failed'; readonly failure: Failure };

export type Source = { readonly game: ReviewedGame } | { readonly problem: Problem };

function checked(game: Omit<ReviewedGame, 'played'>): Source {
  const { id, start, dice, cards, steps } = game;
  if (!steps.some(({ piece }) => piece)) return { problem: { code: 'no-moves', id } };
  const turns = steps.map((step) => ({ move: step.move, throw: step.throw }));
  return { game: { ...game, played: { start: start.fenWithNames, dice, cards, turns } } };
}

/** The person who faced the computer. */
const personIn = (players: ReviewedGame['players']): Side | null =>
  players.white?.bot || players.black?.bot ? (SIDES.find((side) => !players[side]?.bot) ?? null) : null;

export async function fetchGame(id: string): Promise<Source> {
  const answer = await fetchView(id);
  if (!answer.ok) return { problem: { code: 'failed', failure: answer.error.code } };
  const view = answer.value;
  const { players, dice, cards, result } = view;
  if (!result) return { problem: { code: 'in-play', id } };
  const seat = view.you === 'spectator' ? (seatIn(id)?.side ?? null) : view.you;
  return checked({
    id,
    key: id,
    seat,
    pgn: writePgn(view, publicUrl(roomPath(id))),
    players,
    you: seat ?? personIn(players),
    dice,
    cards,
    start: startOf(view),
    steps: stepsOf(view),
    score: result.score,
  });
}

/** The first game of a record. */
export async function readGame(pgn: string): Promise<Source> {
  const [parsed] = parseGames(pgn);
  if (!parsed) return { problem: { code: 'no-moves', id: null } };
  const verdict = judge(parsed, fairness);
  if (!verdict.ok) return { problem: { code: 'bad-record', fault: verdict.fault } };

  const { cards, dice, turns, score, notes } = verdict.game;
  const cut = isCutLink(notes);
  if (cut === 'surely') return { problem: { code: 'bad-record', fault: faultAt(parsed, cause('cut-short')) } };
  const playing = await findGameInPlay({ Site: parsed.tags.get('Site')?.value, Seed: parsed.tags.get('Seed')?.value });
  if (playing) return { problem: { code: 'in-play', id: playing.id } };

  const players = bySide((side) => ({ name: verdict.names[side], bot: verdict.levels[side] }));
  const start = startOf(verdict.game);
  const steps = replay(turns, cards, start);
  const seedHash = parsed.tags.get('SeedHash')?.value;
  return checked({
    id: null,
    key: seedHash ? deviceGameKey(seedHash) : null,
    seat: null,
    pgn,
    mayBeCut: cut === 'maybe',
    players,
    you: personIn(players),
    dice: dice ?? 'pieces',
    cards,
    start,
    steps,
    score,
  });
}
