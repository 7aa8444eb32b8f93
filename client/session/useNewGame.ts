import { useSignal } from '@preact/signals';
import type { CreateRequest } from '../../shared/protocol/index.js';
import { createGame } from './seats.js';
import type { Failure } from './session.js';

/** For a button that creates a game. It stays busy after a success, since the page is then on its way to the room. */
export function useNewGame(onFailure: (code: Failure) => void) {
  const busy = useSignal(false);
  /** `withoutServer` is what to do instead if the server is out of reach. */
  const create = async (terms: CreateRequest, withoutServer?: () => void) => {
    if (busy.value) return;
    busy.value = true;
    const answer = await createGame(terms);
    if (answer.ok) return;
    busy.value = false;
    if (withoutServer && answer.error.code === 'network') withoutServer();
    else onFailure(answer.error.code);
  };
  return { busy: busy.value, create };
}
