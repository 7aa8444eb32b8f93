/** What a change means for the players behind the seats. None of it depends on a card. */
import { REAL_GAME_TURNS } from '../conduct/trust.js';
import type { BotLevel, GameKind, NotificationReason, Phase } from '../protocol/index.js';
import {
  bothHaveMoved,
  bySide,
  opponent,
  SIDES,
  type BySide,
  type Result,
  type Score,
  type Side,
} from '../rules/index.js';
import { isChallenge, shownDeadline } from './days.js';
import type { Seat, Strength } from './events.js';
import { invitationOf, isRated, phaseOf, waitsFor, type Room } from './room.js';
import { seatDetails, type SeatDetails } from './seat-details.js';
import { view } from './view.js';

/** A player as their rated game began, or a level of the computer, whose rating is fixed. */
export type RatedPlayer = (Strength & { readonly id: string }) | { readonly bot: BotLevel };

/** Work that is stored with the change that causes it, and done afterwards by any node. */
export type FollowUp =
  | { readonly type: 'rate'; readonly score: Score; readonly players: BySide<RatedPlayer> }
  /** For the day's count. A real game has its `players`, whose trust it adds to. */
  | { readonly type: 'count'; readonly kind: GameKind; readonly players?: BySide<string> }
  | { readonly type: 'result'; readonly tournamentId: string }
  | {
      readonly type: 'notify';
      readonly side: Side;
      readonly reason: NotificationReason;
      readonly ply: number;
      /** Who is told, if they have no seat. */
      readonly playerId?: string;
      /** Of the game that it is about, if that is another. */ readonly gameId?: string;
    };

/** A player's games are listed by this, the highest first. */
export const URGENCY = { over: 0, theirTurn: 1, yourTurn: 2, clockRuns: 3 } as const;

/** What the store indexes of a player's seat, so that listing their games needs no room in memory. */
export interface SeatSummary {
  readonly side: Side;
  readonly player: string;
  readonly urgency: number;
  /** When the game ended, or else when it was created. */
  readonly at: number;
  readonly phase: Phase;
  readonly result: Result | null;
  readonly rated: boolean;
  readonly challenge: boolean;
  readonly deadline: number | null;
  readonly opponent: { readonly id: string | null; readonly name: string | null; readonly bot: BotLevel | null } | null;
  readonly details: SeatDetails;
}

/** A game on the clock doesn't say whose turn it is, which would cost two more writes for each move. */
function urgencyOf(room: Room, side: Side): number {
  if (room.result) return URGENCY.over;
  if (room.clock && room.game) return URGENCY.clockRuns;
  return waitsFor(room, side) || invitationOf(room)?.side === side ? URGENCY.yourTurn : URGENCY.theirTurn;
}

export const summarizeSeats = (room: Room): SeatSummary[] =>
  SIDES.flatMap((side) => {
    const invitation = invitationOf(room);
    const player = invitation?.side === side ? invitation.playerId : room.seats[side]?.player?.id;
    const other = room.seats[opponent(side)];
    if (!player) return [];
    return {
      side,
      player,
      urgency: urgencyOf(room, side),
      at: room.endedAt ?? room.createdAt,
      phase: phaseOf(room),
      result: room.result,
      rated: isRated(room),
      challenge: isChallenge(room),
      deadline: shownDeadline(room),
      opponent: other && { id: other.player?.id ?? null, name: other.name, bot: other.bot },
      details: seatDetails(view(room, 'spectator', 0, room.turns.length), side),
    };
  });

/** The summaries that a change has altered. An ordinary move on the clock alters none. */
export function changedSeats(before: Room | null, after: Room): SeatSummary[] {
  if (!after.seats.white?.player && !after.seats.black?.player && !invitationOf(after)) return [];
  if (before?.game && after.clock && !after.result && before.seats === after.seats) return [];
  const earlier = before ? summarizeSeats(before).map((seat) => JSON.stringify(seat)) : [];
  return summarizeSeats(after).filter((seat) => !earlier.includes(JSON.stringify(seat)));
}

function reasonToNotify(before: Room | null, after: Room, side: Side): NotificationReason | null {
  if (!before) return after.settings.tournament ? 'round' : null;
  if (before.result) return null;
  if (after.result) return after.endedBy === side ? null : 'over';
  if (before.seats[side] && phaseOf(before) === 'waiting' && phaseOf(after) !== 'waiting') return 'joined';
  if (!waitsFor(after, side)) return null;
  if (after.reminded && !before.reminded) return 'hurry';
  const turnBegan = after.settings.days ? before.game !== after.game : !before.game && after.game;
  return turnBegan ? 'turn' : null;
}

/** A forfeit, a ruling or a game that a side never moved in says nothing of how well anyone plays. */
const countsForRating = (room: Room): boolean =>
  isRated(room) && room.result?.score !== '*' && bothHaveMoved(room.turns) && !room.decidedBy;

function kindOf({ settings, seats }: Room): GameKind {
  if (settings.tournament) return 'tournament';
  return (seats.white?.bot ?? seats.black?.bot) ? 'computer' : settings.listed ? 'lobby' : 'link';
}

/** Older seats say only whether their rating was provisional, so they get the largest deviation that fits. */
function asRated(seat: Seat | null | undefined): RatedPlayer | undefined {
  if (!seat?.player) return seat?.bot ? { bot: seat.bot } : undefined;
  const { id, rating, strength } = seat.player;
  return { id, ...(strength ?? { rating: rating.value, deviation: rating.provisional ? 350 : 110 }) };
}

export function followUps(before: Room | null, after: Room): FollowUp[] {
  const jobs: FollowUp[] = [];
  if (after.result && !before?.result) {
    const { tournament } = after.settings;
    // From before the change, which may have given a seat up.
    const [white, black] = SIDES.map((side) => before?.seats[side]?.player);
    const rated = bySide((side) => asRated(before?.seats[side]));
    if (rated.white && rated.black && countsForRating(after)) {
      jobs.push({ type: 'rate', score: after.result.score, players: { white: rated.white, black: rated.black } });
    }
    if (after.result.score !== '*') {
      const isReal = white && black && after.turns.length >= REAL_GAME_TURNS;
      jobs.push({
        type: 'count',
        kind: kindOf(after),
        ...(isReal && { players: { white: white.id, black: black.id } }),
      });
    }
    if (tournament) jobs.push({ type: 'result', tournamentId: tournament.id });
  }
  for (const side of SIDES) {
    const reason = after.seats[side]?.player && reasonToNotify(before, after, side);
    if (reason) jobs.push({ type: 'notify', side, reason, ply: after.turns.length });
  }
  const invitation = !before && invitationOf(after);
  if (invitation) jobs.push({ type: 'notify', reason: 'challenge', ply: 0, ...invitation });
  const offerer = before?.rematchOffer?.side;
  if (offerer && after.rematchId && after.settings.days && after.seats[offerer]?.player) {
    jobs.push({ type: 'notify', side: opponent(offerer), reason: 'joined', ply: 0, gameId: after.rematchId });
  }
  return jobs;
}
