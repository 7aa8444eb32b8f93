/** Writes a game that was read back as a clean record, without its proof, comments and variations. */
import { bySide, replay, startOf } from '../rules/index.js';
import { addTurns, closeMoves, NO_MOVES, tagSection } from './pgn.js';
import type { Verdict } from './verdict.js';

export function rewritePgn({ names, levels, game }: Extract<Verdict, { ok: true }>): string {
  const { start, turns, cards, score, reason } = game;
  const steps = replay(turns, cards, startOf(game));
  const crownedAt = bySide((side) => {
    const ply = steps.findIndex(({ crowned }) => crowned?.side === side);
    return ply < 0 ? null : ply;
  });
  const tags = tagSection({
    Date: game.date,
    White: names.white,
    Black: names.black,
    Result: score,
    Variant: 'El rey oculto',
    Dice: game.dice,
    FEN: start,
    WhiteLevel: levels.white?.toString(),
    BlackLevel: levels.black?.toString(),
    WhiteCard: cards.white,
    BlackCard: cards.black,
    Reason: reason,
  });
  return tags + closeMoves(addTurns(NO_MOVES, turns, { start, cards, crownedAt }), { result: { score } });
}
