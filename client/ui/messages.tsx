import { signal } from '@preact/signals';
import type { ErrorCode } from '../../shared/protocol/index.js';
import { common } from '../content/locales/common/index.js';

const SPOKEN_KEPT = 60;
const NOTICE_MS = 7000;

let count = 0;
let noticeTimer: number | undefined;
const spoken = signal<readonly { id: number; text: string }[]>([]);
const notice = signal<{ id: number; text: string } | null>(null);

/** Says a sentence to a screen reader, once, after those before it. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(1 - SPOKEN_KEPT), { id: count++, text }];
}

/** Shows an error as a toast, which screen readers also read out. */
export function notify(text: string): void {
  notice.value = { id: count++, text };
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.value = null), NOTICE_MS);
}

export const notifyFailure = (code: ErrorCode | 'network'): void => notify(common(`error.${code}`));

export function Messages() {
  return (
    <>
      <div id="announcer" class="visually-hidden" role="log" aria-live="polite" aria-relevant="additions">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <div role="alert">
        {notice.value && (
          <p class="toast" key={notice.value.id}>
            {notice.value.text}
          </p>
        )}
      </div>
    </>
  );
}
