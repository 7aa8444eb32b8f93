/** What a change of the system clock, or a gap between a stop and a start, means for the stored times of day. */
import { CHALLENGE_MS } from '../../shared/protocol/constants.js';
import { corrected, type Correction } from '../../shared/room/corrections.js';
import type { ClockState, Jump } from '../store/clock.js';

/** After an outage longer than this, no limit that goes by the time of day runs out for `GRACE_MS`. */
export const LONG_OUTAGE_MS = 10 * 60_000;
export const GRACE_MS = 12 * 3_600_000;

/** How often the nodes note in the store that the service is up. */
export const REPORT_MS = 20_000;

/** Two clocks that differ by less agree. */
export const TOLERANCE_MS = 1000;

/** A longer gap would use up every limit there is. It is more likely a wrong clock, so none of it is counted. */
const LONGEST_OUTAGE_MS = CHALLENGE_MS;

const MAX_JUMPS = 100;

const remember = (state: ClockState, jump: Jump): ClockState => ({
  ...state,
  jumps: [...state.jumps, jump].slice(-MAX_JUMPS),
});

const withGrace = (state: ClockState, until: number): ClockState => ({
  ...state,
  graceUntil: Math.max(state.graceUntil, until),
});

/** Moves the state's own times too. `undone` is the jump that the correction takes back, wholly or in part. */
function correct(state: ClockState, correction: Correction, undone?: Jump): ClockState {
  const move = (time: number) => corrected(time, [correction]);
  const jumps = state.jumps.flatMap((jump) => {
    const by = jump === undone ? jump.by + correction.by : jump.by;
    return by / Math.sign(jump.by) > TOLERANCE_MS ? { by, since: jump.since && move(jump.since) } : [];
  });
  const corrections = [...state.corrections, correction];
  return { seenAt: move(state.seenAt), graceUntil: move(state.graceUntil), corrections, jumps };
}

/** The shortest jump ahead that is at least as long as this step back. */
const jumpAhead = ({ jumps }: ClockState, back: number): Jump | undefined =>
  jumps.filter(({ by }) => by >= back - TOLERANCE_MS).sort((a, b) => a.by - b.by)[0];

/** The longest jump back that this step ahead makes up for. */
const jumpBack = ({ jumps }: ClockState, ahead: number): Jump | undefined =>
  jumps.filter(({ by }) => by < 0 && -by <= ahead + TOLERANCE_MS).sort((a, b) => a.by - b.by)[0];

/** The system clock has moved by `by` and now says `now`, though no time has passed. */
export function afterStep(state: ClockState, by: number, now: number): ClockState {
  const undone = by < 0 ? jumpAhead(state, -by) : jumpBack(state, by);
  const correction = { by, since: undone?.since ?? null };
  const after = correct(state, correction, undone);
  const ahead = by + (undone?.by ?? 0);
  // A machine that was suspended shows the same step, and then the service was really down.
  const graced = by > 0 && ahead > LONG_OUTAGE_MS ? withGrace(after, now + GRACE_MS) : after;
  if (!undone) return remember(graced, correction);
  return by > 0 && ahead > TOLERANCE_MS ? remember(graced, { by: ahead, since: null }) : graced;
}

/** A node starts, and the system clock says `now`. The gap since the last report counts, but can be taken back. */
export function afterStart(stored: ClockState, now: number): ClockState {
  if (stored.seenAt === 0) return stored;
  // Earlier releases could store a grace from a clock that was ahead.
  const state = { ...stored, graceUntil: Math.min(stored.graceUntil, Math.max(now, stored.seenAt) + GRACE_MS) };
  const gap = now - state.seenAt;
  if (gap < -TOLERANCE_MS || gap > LONGEST_OUTAGE_MS) return afterStep(state, gap, now);
  // After a shorter gap other nodes may be up, and they would have seen any step.
  const undone = gap > REPORT_MS + TOLERANCE_MS ? jumpBack(state, gap) : undefined;
  const after = undone ? afterStep(state, -undone.by, now) : state;
  const outage = now - after.seenAt;
  if (outage <= TOLERANCE_MS) return after;
  return remember(withGrace(after, now + (outage > LONG_OUTAGE_MS ? GRACE_MS : outage)), { by: outage, since: now });
}

/** A node notes that the service is up. A new store has had no outage. */
export function afterReport(state: ClockState, now: number): ClockState {
  const wasDown = state.seenAt !== 0 && now - state.seenAt > LONG_OUTAGE_MS;
  return { ...(wasDown ? withGrace(state, now + GRACE_MS) : state), seenAt: now };
}
