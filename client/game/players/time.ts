/** Below this a clock shows tenths. */
export const TENTHS_MS = 10_000;

/** `1:02:03`, `4:05` or `0:09.4`, always rounded down. */
export function formatTime(ms: number): string {
  const left = Math.max(0, ms);
  const seconds = Math.floor(left / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number) => String(value).padStart(2, '0');
  const text = `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
  return left < TENTHS_MS ? `${text}.${Math.floor(left / 100) % 10}` : text;
}

/** When a clock turns red: an eighth of its time, between ten seconds and a minute. */
export const hurryMs = (initialSeconds: number): number => Math.min(60, Math.max(10, initialSeconds / 8)) * 1000;
