/** What a finished game adds to the viewer's progress. It is fetched only then. */
import { SIDES } from '../../../shared/rules/index.js';
import { deviceGameKey, noteGame } from '../../progress/games.js';
import { note } from '../../progress/progress.js';
import { markOf } from '../guess/marks.js';
import type { TableProps } from '../state/controller.js';

export async function recordProgress({ controller, state: { view } }: TableProps, aided: boolean): Promise<void> {
  const { side, server, session } = controller;
  // At a shared device nobody knows whose result or guess it is.
  if (session.bothSides || view.result?.score === '*') return;
  if (side) await noteGame(server ? view.id : deviceGameKey(view.proof.seedHash), view, side, aided);
  // With takebacks a card can be seen and then guessed.
  for (const owner of aided ? [] : SIDES) {
    const mark = markOf(view.id, owner);
    if (mark) await note({ type: 'guess', right: mark.card === view.cards[owner] }, mark.id);
  }
}
