const CHECK_MS = 1000;
/** A check this late means that the page was asleep. */
const SLEPT_MS = 3000;

/** Calls back when the page has been asleep, so that what it knows may be stale. */
export function onWake(woke: () => void, signal: AbortSignal): void {
  let last = Date.now();
  let slept = false;
  const check = () => {
    slept ||= Date.now() - last > SLEPT_MS;
    last = Date.now();
    // A hidden tab's timers are always slow, so it is refreshed when it is looked at again.
    if (!slept || document.hidden) return;
    slept = false;
    woke();
  };
  const timer = setInterval(check, CHECK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  document.addEventListener('visibilitychange', check, { signal });
  document.addEventListener('resume', woke, { signal });
}
