import type { Logger } from 'pino';
import type { Drain } from '../../platform/drain.js';
import type { Metrics } from '../../platform/metrics.js';
import type { Limits } from '../limits/limits.js';
import type { Site } from './site.js';

/** What every route and socket handler checks with, and reports to. */
export interface Guards {
  readonly site: Site;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly drain: Drain;
  readonly logger: Logger;
}
