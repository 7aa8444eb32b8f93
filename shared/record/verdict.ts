/** Verifies one game: its tags, its proof, its turns and its result, in that order. */
import type { Fairness } from '../fairness.js';
import type { BotLevel } from '../protocol/index.js';
import { CARDS, isMated, SIDES, type KnownCards } from '../rules/index.js';
import type { BySide, DiceSetting, Reason, Score, Turn } from '../rules/index.js';
import { withLikeliestCards } from './cards.js';
import type { ParsedGame } from './parsed-game.js';
import { findTruncation, checkEnding } from './ending.js';
import { faultAt, isFault, note, type Fault, type Note } from './fault.js';
import { detectAndPlay } from './notation.js';
import { cardNeeded } from './play.js';
import { checkProof } from './proof.js';
import { cardsShown, isUsualStart, nameCrownedPieces } from './start.js';
import { readHeader, readLevels, readNames } from './tags.js';

export interface RecordedGame {
  readonly date: string | null;
  /** Null if neither a tag nor a throw tells. */
  readonly dice: DiceSetting | null;
  readonly cards: KnownCards;
  /** The FEN, with names, of the position before the first turn. Null for the usual set-up. */
  readonly start: string | null;
  readonly turns: readonly Turn[];
  readonly fen: string;
  readonly score: Score;
  readonly reason: Reason | null;
  readonly proof: 'proven' | 'incomplete' | 'none';
  /** What was assumed, and what could not be checked. */
  readonly notes: readonly Note[];
}

/** Plain data, which can cross from a worker to a page. */
export type Verdict = {
  /** Where the game begins. */
  readonly line: number;
  readonly names: BySide<string | null>;
  /** The level of each side that the computer played. */
  readonly levels: BySide<BotLevel | null>;
} & ({ readonly ok: true; readonly game: RecordedGame } | { readonly ok: false; readonly fault: Fault });

/** With `openCards`, as on an analysis board, the moves may stop at a checkmate that still waits for a card. */
export function judge(parsed: ParsedGame, fairness: Fairness, { openCards = false } = {}): Verdict {
  const found = withLikeliestCards(parsed, (cards) => verify(parsed, cards, fairness, openCards));
  const [line, names, levels] = [parsed.line, readNames(parsed.tags), readLevels(parsed.tags)];
  return isFault(found)
    ? { line, names, levels, ok: false, fault: found }
    : { line, names, levels, ok: true, game: found };
}

function verify(parsed: ParsedGame, tagged: KnownCards, fairness: Fairness, openCards: boolean): RecordedGame | Fault {
  const header = readHeader(parsed.tags, tagged);
  if (isFault(header)) return header;
  const atFen = { line: parsed.tags.get('FEN')?.line ?? parsed.line };
  const given = parsed.start();
  if (!('position' in given)) return faultAt(atFen, given);
  const proof = checkProof(parsed, header, fairness);
  if (isFault(proof)) return proof;

  const start = nameCrownedPieces(given, header.cards);
  const cards = cardsShown(start, header.cards);
  // With every piece on the board a checkmate crowns one, and only the card says which.
  const mayWait = openCards && parsed.turns.length === 0;
  if (!mayWait && isMated(start) && !cards[start.turn] && CARDS.every((card) => start.piece(start.turn, card))) {
    return faultAt(atFen, cardNeeded(start.turn));
  }
  const thrown = parsed.turns.some((turn) => turn.throw);
  const options = { start, dice: header.dice ?? 'pieces', cards, throwAt: proof.throwAt };
  const played = detectAndPlay(parsed.turns, options);
  const truncation = findTruncation(parsed, header, played);
  if (truncation) return truncation;
  if (played.fault) {
    const byKinds = !header.dice && thrown && !detectAndPlay(parsed.turns, { ...options, dice: 'kinds' }).fault;
    return byKinds ? { ...played.fault, hint: note('try-kinds') } : played.fault;
  }
  if (parsed.fault) return parsed.fault;
  const checked = checkEnding(parsed, header, played);
  const waits = openCards && isFault(checked) && checked.code === 'card-needed';
  const ending = waits ? { score: header.score ?? '*', reason: null, notes: [] } : checked;
  if (isFault(ending)) return ending;

  const { turns, missingThrows, alphabets } = played;
  const setUp = !isUsualStart(start);
  const over = ending.score !== '*';
  const notes = [
    !header.hasVariant && note('no-variant'),
    setUp && given.namesGuessed && note('names-guessed'),
    given.castlingNote,
    !header.dice && thrown && note('no-dice-tag'),
    !alphabets.includes('en') && note('letters', { languages: alphabets.join(' ') }),
    missingThrows.count > 0 && (thrown ? note('some-throws', missingThrows) : note('no-throws')),
    ...SIDES.map((side) => over && !cards[side] && note('no-card', { side })),
    ...ending.notes,
    parsed.textFrom !== null && note('text-after', { line: parsed.textFrom }),
    proof.missing.length > 0 && note('proof-tags', { tags: proof.missing.join(', ') }),
    proof.claimed && missingThrows.count > 0 && note('proof-throws'),
    proof.claimed && setUp && note('proof-start'),
  ];
  const whole = proof.missing.length === 0 && missingThrows.count === 0 && !setUp;
  return {
    date: header.date,
    dice: header.dice ?? (thrown ? 'pieces' : null),
    cards: header.cards,
    start: setUp ? played.start.fenWithNames : null,
    turns,
    fen: played.game.position.fen,
    score: ending.score,
    reason: ending.reason,
    proof: proof.claimed ? (whole ? 'proven' : 'incomplete') : 'none',
    notes: notes.filter((one) => typeof one === 'object'),
  };
}
