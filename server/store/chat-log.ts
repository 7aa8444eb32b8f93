import type { Channel, ChatMessage } from '../../shared/protocol/index.js';
import type { Side } from '../../shared/rules/index.js';
import { attempt } from './query.js';
import { isRetired } from './retirement.js';
import type { Db } from './schema.js';

/** How many messages each channel of a game keeps. */
export const CHAT_HISTORY = 200;

export interface Remark {
  readonly from: Side | null;
  /** A spectator's nickname. */
  readonly name?: string | undefined;
  /** The sender's player. */
  readonly playerId?: string | undefined;
  readonly text: string;
  readonly key?: string | undefined;
}

/** Chat lies beside the event log, so that a game's version tells players nothing of the spectators' talk. */
export class ChatLog {
  constructor(private readonly db: Db) {}

  /** Stores a message, unless one with its key is there already. False if its player has been retired. */
  async add(gameId: string, channel: Channel, { from, name, playerId, text, key }: Remark): Promise<boolean> {
    const row = {
      game_id: gameId,
      channel,
      key: key === undefined ? null : JSON.stringify(key),
      sender: from,
      name: name || null,
      // A seat's messages go with the seat.
      player_id: from ? null : (playerId ?? null),
      text: JSON.stringify(text),
    };
    for (;;) {
      const earlier = await attempt(() => this.messages(gameId, channel).select(['seq', 'key']).execute());
      if (row.key !== null && earlier.some((message) => message.key === row.key)) return true;
      const seq = (earlier.at(-1)?.seq ?? 0) + 1;
      const insert = async (trx: Db) => {
        if (playerId !== undefined && (await isRetired(trx, playerId))) return 'retired';
        const query = trx.insertInto('chat').values({ ...row, seq });
        return query
          .onConflict((conflict) => conflict.doNothing())
          .returning('seq')
          .executeTakeFirst();
      };
      const inserted = await attempt(() => this.db.transaction().execute(insert));
      if (inserted === 'retired') return false;
      if (!inserted) continue;
      await this.forget(gameId, channel, seq - CHAT_HISTORY);
      return true;
    }
  }

  async read(gameId: string, channel: Channel, afterSeq = 0): Promise<ChatMessage[]> {
    const later = this.messages(gameId, channel).where('seq', '>', afterSeq);
    const rows = await attempt(() => later.select(['seq', 'sender', 'name', 'text', 'player_id']).execute());
    // A forgotten player's messages are empty.
    return rows
      .filter(({ text }) => text !== '""')
      .map(({ seq, sender, name, text, player_id }) => ({
        seq,
        from: sender,
        text: JSON.parse(text) as string,
        ...(name && { name }),
        ...(player_id && { player: player_id }),
      }));
  }

  private messages(gameId: string, channel: Channel) {
    return this.db.selectFrom('chat').where('game_id', '=', gameId).where('channel', '=', channel).orderBy('seq');
  }

  private async forget(gameId: string, channel: Channel, upToSeq: number): Promise<void> {
    if (upToSeq < 1) return;
    const old = this.db.deleteFrom('chat').where('game_id', '=', gameId).where('channel', '=', channel);
    await attempt(() => old.where('seq', '<=', upToSeq).execute());
  }
}
