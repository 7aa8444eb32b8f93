import { useLayoutEffect, useState } from 'preact/hooks';
import { me as t } from '../../content/locales/me/index.js';
import { navigate } from '../../platform/router.js';
import { storedInTab } from '../../platform/storage.js';
import { KEY_FRAGMENT, tournamentPath } from '../../platform/urls.js';
import { handoverInAddress, takeHandover } from '../../session/handover.js';
import type { Failure } from '../../session/session.js';
import { announce } from '../../ui/messages.js';
import { signIn } from './account.js';

/** A link's key, for as long as the server has not answered, so that a reload doesn't lose it. */
const linkKey = storedInTab<string | null>('link-key', null, (value) => typeof value === 'string');

/** The tournament that a handover leads to. */
const handedTo = storedInTab<string | null>('handed-to', null, (value) => typeof value === 'string');

interface Attempt {
  readonly key: string;
  readonly from: 'link' | 'form';
  readonly merge?: boolean;
  /** Not set while the answer is awaited. */
  readonly failure?: Failure;
}

export type SignIn = ReturnType<typeof useSignIn>;

/** Signs in by a code that is entered, or by the private link or the handover in the address. */
export function useSignIn() {
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const [news, setNews] = useState<string | null>(null);

  /** Shows at the top of the page that the player has changed. */
  const say = (text: string) => {
    setNews(text);
    announce(text);
    scrollTo(0, 0);
    // The control that had the focus is gone.
    document.querySelector('main')?.focus({ preventScroll: true });
  };

  const start = async ({ key, from, merge = false }: Attempt) => {
    setNews(null);
    setAttempt({ key, from, merge });
    const answer = await signIn(key, merge);
    const failure = answer.ok ? undefined : answer.error.code;
    if (!failure || isWrongKey(failure)) linkKey.value = null;
    setAttempt(failure ? { key, from, merge, failure } : null);
    if (failure) return;
    if (from === 'link' && handedTo.value) navigate(tournamentPath(handedTo.value), { replace: true });
    else say(t('signIn.done'));
    handedTo.value = null;
  };

  const followHandover = async (token: string, tournamentId: string) => {
    history.replaceState(null, '', location.pathname + location.search);
    const answer = await takeHandover(token);
    if (!answer.ok) {
      say(t('signIn.handover'));
      return;
    }
    handedTo.value = tournamentId;
    linkKey.value = answer.value.key;
    return start({ key: answer.value.key, from: 'link' });
  };

  const cancel = () => {
    linkKey.value = null;
    // The dialog also reports that it has closed after a yes, when the next attempt is under way.
    setAttempt((latest) => (latest?.failure === 'has-player' ? null : latest));
  };

  useLayoutEffect(() => {
    const followLink = () => {
      const handover = handoverInAddress();
      if (handover) void followHandover(handover.token, handover.tournamentId);
      if (location.hash.startsWith(KEY_FRAGMENT)) {
        handedTo.value = null;
        linkKey.value = location.hash.slice(KEY_FRAGMENT.length);
        history.replaceState(null, '', location.pathname + location.search);
      }
      if (linkKey.value !== null) void start({ key: linkKey.value, from: 'link' });
    };
    followLink();
    addEventListener('hashchange', followLink);
    return () => removeEventListener('hashchange', followLink);
  }, []);

  return { attempt, busy: attempt !== null && !attempt.failure, news, say, start, cancel };
}

export const isWrongKey = (failure: Failure): boolean => failure === 'bad-key' || failure === 'bad-request';
