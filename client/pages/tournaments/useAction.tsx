import { useSignal } from '@preact/signals';
import type { ActionBody, TournamentAction } from '../../../shared/protocol/index.js';
import { act } from '../../session/tournaments.js';
import { failureText } from './words.js';

/** For controls that change a tournament. They send one request at a time, and `run` says whether it was accepted. */
export function useAction(id: string) {
  const busy = useSignal(false);
  const problem = useSignal<string | null>(null);
  const run = async <Action extends TournamentAction>(action: Action, body: ActionBody<Action>): Promise<boolean> => {
    if (busy.value) return false;
    busy.value = true;
    problem.value = null;
    const answer = await act(id, action, body);
    busy.value = false;
    if (!answer.ok) problem.value = failureText(answer.error.code);
    return answer.ok;
  };
  return { busy: busy.value, problem, run };
}

/** Stands beside the control that failed, since a toast would lie behind a dialog. */
export function Problem({ text }: { text: string | null }) {
  return text ? (
    <p class="warning" role="alert">
      {text}
    </p>
  ) : null;
}
