import { useEffect, useState } from 'preact/hooks';
import { tabVisible } from '../platform/visibility.js';
import type { Answer, Failure } from './session.js';

const REFRESH_MS = 30_000;

export interface Fetched<T> {
  /** The last that arrived. */
  readonly value?: T;
  /** Set if the latest attempt failed. */
  readonly failure?: Failure;
  readonly busy: boolean;
  readonly retry: () => void;
}

/** Fetches something, and again now and then while the tab is looked at, and whenever `version` changes. */
export function useFetched<T>(load: () => Promise<Answer<T>>, version: string | number = 0): Fetched<T> {
  const [state, setState] = useState<Omit<Fetched<T>, 'retry'>>({ busy: true });
  const [round, setRound] = useState(0);
  const retry = () => setRound((count) => count + 1);
  const visible = tabVisible.value;

  useEffect(() => {
    if (!visible && state.value !== undefined) return undefined;
    let wanted = true;
    let timer: number | undefined;
    setState(({ value }) => ({ value, busy: true }));
    void load().then((answer) => {
      if (!wanted) return;
      setState(({ value }) =>
        answer.ok ? { value: answer.value, busy: false } : { value, failure: answer.error.code, busy: false },
      );
      timer = setTimeout(retry, REFRESH_MS);
    });
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [visible, round, version]);

  return { ...state, retry };
}
