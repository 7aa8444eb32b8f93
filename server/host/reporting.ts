/** Taking a report, with its evidence as the reporter could see it at that moment. */
import { accept, refuse, type Outcome } from '../../shared/common/outcome.js';
import type { ErrorCode, NewReport } from '../../shared/protocol/index.js';
import { SIDES } from '../../shared/rules/index.js';
import type { Doors } from '../conduct/doors.js';
import type { Games } from '../games/games.js';
import { newGameId } from '../games/keys.js';
import { BAD_KEY } from '../players/players.js';
import type { ChatLog } from '../store/chat-log.js';
import type { PlayerTable } from '../store/players.js';
import { MAX_REPORTS, type Evidence, type ReportTable } from '../store/reports.js';

const MESSAGES_KEPT = 50;

interface Parts {
  readonly reports: ReportTable;
  readonly players: PlayerTable;
  readonly chat: ChatLog;
  readonly games: Games;
  readonly doors: Doors;
  readonly now: () => number;
}

export class Reporting {
  constructor(private readonly parts: Parts) {}

  async add(reporterId: string, report: NewReport): Promise<Outcome<{ id: string }, ErrorCode>> {
    const { reports, players, doors, now } = this.parts;
    const refusal = await doors.refusal('report', reporterId);
    if (refusal) return refusal;
    const named = await players.find('id', report.player);
    const player = named?.heir ? await players.find('id', named.heir) : named;
    if (player?.retired_at !== null) return refuse('not-found', 'there is no such player');
    if (player.id === reporterId) return refuse('bad-request', "player: you can't report yourself");
    const evidence = report.gameId
      ? await this.evidenceIn(report.gameId, reporterId, player.id)
      : accept({ name: player.name, chat: [] });
    if (!evidence.ok) return evidence;
    const kept = { ...evidence.value, name: evidence.value.name ?? player.name };
    const added = await reports.add(newGameId(), reporterId, { ...report, player: player.id }, kept, now());
    if (added === 'full') return refuse('too-many-reports', `a player may have ${MAX_REPORTS} reports open at a time`);
    return added === 'retired' ? BAD_KEY : accept(added);
  }

  /** The players' chat if both have seats, and else the spectators', which anyone can read. It ends with the reported player's last message. */
  private async evidenceIn(
    gameId: string,
    reporterId: string,
    playerId: string,
  ): Promise<Outcome<Evidence, ErrorCode>> {
    const found = await this.parts.games.read(gameId);
    if (!found.ok) return found;
    const room = found.value;
    const { players } = room.viewFor('spectator', 0, room.ply);
    const seatOf = (id: string) => SIDES.find((side) => players[side]?.id === id);
    const side = seatOf(playerId);
    const channel = side && seatOf(reporterId) ? 'players' : 'spectators';
    const chat = (room.chat ? await this.parts.chat.read(gameId, channel) : []).map(({ from, name, text, player }) => ({
      name: (from ? players[from]?.name : name) ?? null,
      text,
      reported: from ? from === side : player === playerId,
    }));
    const last = chat.findLastIndex(({ reported }) => reported);
    if (!side && last < 0) return refuse('bad-request', 'gameId: that player has no seat and no message in that game');
    return accept({
      name: (side ? players[side]?.name : chat[last]?.name) ?? null,
      chat: chat.slice(0, last + 1).slice(-MESSAGES_KEPT),
    });
  }
}
