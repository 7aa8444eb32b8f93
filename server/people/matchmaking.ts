/** Seeks and challenges. Both are games that wait, and both are made one at a time across all nodes. */
import { accept, refuse, type Outcome } from '../../shared/common/outcome.js';
import { byPreference, fits, SEEK_TERMS } from '../../shared/conduct/seeking.js';
import {
  MAX_INVITATIONS,
  type ErrorCode,
  type MyGame,
  type Pace,
  type SeatGrant,
} from '../../shared/protocol/index.js';
import type { Doors } from '../conduct/doors.js';
import type { Games, NewGame } from '../games/games.js';
import { newGameId, type RandomSource } from '../games/keys.js';
import { Queue } from '../platform/queue.js';
import type { History } from '../players/history.js';
import type { Player } from '../players/players.js';
import type { PeopleTable } from '../store/people.js';
import type { SeatIndex } from '../store/seat-index.js';

type Granted = Outcome<SeatGrant, ErrorCode>;

interface Parts {
  readonly games: Games;
  readonly history: History;
  readonly seats: SeatIndex;
  readonly table: PeopleTable;
  readonly doors: Doors;
  readonly now: () => number;
}

/** Whether a game is what a seek has already led to, so that a repeat makes no second one. */
const answersSeek = (pace: Pace, game: MyGame): boolean =>
  game.listed &&
  !game.opponent?.bot &&
  fits(pace, game) &&
  (pace === 'live' || game.phase === 'waiting' || (game.phase === 'choosing' && game.yourTurn));

const tooMany = (message: string) => refuse('too-many-challenges', message);

export class Matchmaking {
  private readonly queue = new Queue();

  constructor(private readonly parts: Parts) {}

  /** `isSurplus` is asked only if a game has to be listed. */
  async seek(player: Player, pace: Pace, isSurplus: () => Promise<boolean>): Promise<Granted> {
    const { games, history, seats, table, doors, now } = this.parts;
    const { id, rating } = player.row;
    const refusal = await doors.refusal('meet', id);
    if (refusal) return refusal;
    const [lastOpponent] = await seats.lastOpponents(id, 1);
    return this.exclusively(async () => {
      const own = (await history.unfinished(id)).find((game) => answersSeek(pace, game));
      const seat = own && (await games.visit(own.id, { player }));
      if (own && seat?.ok && seat.value.token) return accept({ id: own.id, side: own.side, token: seat.value.token });

      const offers = (await table.offers(id, pace, now())).filter(({ listing }) => fits(pace, listing));
      for (const { listing } of byPreference(offers, rating, lastOpponent)) {
        // Someone may have taken it from the lobby meanwhile.
        const joined = await games.join(listing.id, {}, player);
        if (joined.ok) return joined;
      }
      const terms = {
        ...SEEK_TERMS[pace],
        dice: 'pieces',
        side: 'random',
        listed: true,
        rated: true,
        chat: true,
      } as const;
      const created = await games.create({ ...terms, surplus: await isSurplus() }, player);
      if (created.ok && pace === 'live') await table.alert(id, created.value, now());
      return created;
    });
  }

  /** The same `random` gives the same game. */
  async challenge(player: Player, options: NewGame & { opponent: string }, random: RandomSource): Promise<Granted> {
    const { games, history, table, doors, now } = this.parts;
    if (options.opponent === player.row.id) return refuse('bad-request', "opponent: you can't challenge yourself");
    const [found] = await table.withPresence([options.opponent], now());
    if (!found) return refuse('not-found', 'there is no such player');
    const refusal = await doors.refusal('meet', player.row.id, options.opponent);
    if (refusal) return refusal;
    if (found.row.refuses_challenges === 1 || found.row.banned_at !== null)
      return refuse('no-challenges', 'that player takes no challenges');
    // The name is the player's own, so that a challenge carries no free text.
    const create = () => games.create({ ...options, name: undefined }, player, random);
    return this.exclusively(async () => {
      if ((await games.read(newGameId(random))).ok) return create();
      const sent = (await history.unfinished(player.row.id)).filter(({ challenge }) => challenge === 'sent');
      const received = await this.receivedBy(options.opponent);
      if (sent.length >= MAX_INVITATIONS.sent)
        return tooMany(`a player may have ${MAX_INVITATIONS.sent} challenges waiting`);
      if (received.some(({ opponent }) => opponent?.id === player.row.id))
        return tooMany('your challenge to that player is still waiting');
      return received.length >= MAX_INVITATIONS.received
        ? tooMany('that player has too many challenges waiting')
        : create();
    });
  }

  /** Ends the challenges that wait between two players, in both directions. */
  async part(one: string, other: string): Promise<void> {
    for (const [invited, challenger] of [
      [one, other],
      [other, one],
    ] as const) {
      for (const { id, opponent } of await this.receivedBy(invited)) {
        if (opponent?.id === challenger) await this.parts.games.decline(id, invited);
      }
    }
  }

  private async receivedBy(playerId: string): Promise<MyGame[]> {
    return (await this.parts.history.unfinished(playerId)).filter(({ challenge }) => challenge === 'received');
  }

  private exclusively(work: () => Promise<Granted>): Promise<Granted> {
    return this.queue.run(() => this.parts.table.exclusively(work));
  }
}
