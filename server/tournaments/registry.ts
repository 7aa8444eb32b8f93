import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { accept, refuse } from '../../shared/common/outcome.js';
import { evolve } from '../../shared/tournament/decide.js';
import type { Decided } from '../../shared/tournament/results.js';
import type { Moment, Tournament } from '../../shared/tournament/tournament.js';
import { isGameId } from '../games/keys.js';
import type { ServiceTime } from '../games/service-time.js';
import { Queue } from '../platform/queue.js';
import type { TournamentTable } from '../store/tournaments.js';

export const NOT_FOUND = refuse('not-found', 'there is no such tournament');

/** How many stay in memory, to spare reading them whole. */
const KEPT = 200;

/** Reads and changes tournaments. Memory is never trusted without the store's word on the version. */
export class Registry extends EventEmitter<{ change: [after: Tournament, before: Tournament] }> {
  /** The one that was used longest ago comes first. */
  private readonly kept = new Map<string, Tournament>();
  private readonly queues = new Map<string, Queue>();

  constructor(
    private readonly table: TournamentTable,
    private readonly serviceTime: ServiceTime,
  ) {
    super();
  }

  async read(id: string): Promise<Decided> {
    if (!isGameId(id)) return NOT_FOUND;
    const known = this.kept.get(id);
    const current = known && (await this.table.versions([id])).get(id) === known.version;
    const tournament = current ? known : await this.table.read(id);
    this.kept.delete(id);
    return tournament ? accept(this.keep(tournament)) : NOT_FOUND;
  }

  /** Stores what `decide` makes of the tournament. If another node comes first, it is asked again. */
  change(id: string, decide: (tournament: Tournament) => Decided | Promise<Decided>): Promise<Decided> {
    const queue = this.queues.get(id) ?? new Queue();
    this.queues.set(id, queue);
    return queue
      .run(() => this.commit(id, decide))
      .finally(() => {
        if (queue.idle) this.queues.delete(id);
      });
  }

  /** Rejects if the tournament has a timer, and service time is not known to be right. */
  async momentFor({ timer }: Tournament): Promise<Moment> {
    if (timer) await this.serviceTime.confirm();
    return { now: this.serviceTime.now(), time: this.serviceTime.time };
  }

  private async commit(id: string, decide: (tournament: Tournament) => Decided | Promise<Decided>): Promise<Decided> {
    for (;;) {
      const before = await this.read(id);
      if (!before.ok) return before;
      const decided = await decide(before.value);
      if (!decided.ok || decided.value === before.value) return decided;
      const after = evolve(before.value, decided.value, await this.momentFor(decided.value));
      // Deciding and storing a large tournament each take milliseconds, and a move may go between them.
      await nextTurn();
      if (!(await this.table.replace(before.value, after))) continue;
      this.emit('change', this.keep(after), before.value);
      return accept(after);
    }
  }

  private keep(tournament: Tournament): Tournament {
    this.kept.set(tournament.id, tournament);
    const [oldest] = this.kept.keys();
    if (oldest && this.kept.size > KEPT) this.kept.delete(oldest);
    return tournament;
  }
}
