/** Looks up what `refusalOf` needs. It always reads the store, so a ban or a block holds at once on every node. */
import type { Refused } from '../../shared/common/outcome.js';
import { refusalOf, type Deed } from '../../shared/conduct/permission.js';
import type { ErrorCode } from '../../shared/protocol/index.js';
import type { BlockTable } from '../store/blocks.js';
import type { PlayerTable } from '../store/players.js';
import { standingOf } from '../store/standing.js';

export class Doors {
  constructor(
    private readonly players: PlayerTable,
    private readonly blocks: BlockTable,
    private readonly contact: string | undefined,
  ) {}

  /** Null if the player, or a guest, may do it. `otherId` is the player whom it concerns. */
  async refusal(deed: Deed, playerId: string | undefined, otherId?: string): Promise<Refused<ErrorCode> | null> {
    const row = playerId === undefined ? undefined : await this.players.find('id', playerId);
    const blocked = playerId !== undefined && otherId !== undefined && (await this.blocks.between(playerId, otherId));
    return refusalOf(deed, { standing: row && standingOf(row), blocked }, this.contact);
  }
}
