/** Reads the cards of a record. `Bc` and `Bf` are bishops in English and pawns in German, so there may be two readings. */
import { bySide, CARDS, SIDES, type BySide, type Card, type Face, type KnownCards } from '../rules/index.js';
import { languagesOf, readFace, type Meanings } from './faces.js';
import { cause, excerpt, faultAt, isFault, note, type Fault, type Note } from './fault.js';
import { languagesOfMoves } from './notation.js';
import type { ParsedGame } from './parsed-game.js';
import { given, SIDE_TAGS, type Tags } from './tags.js';
import type { Alphabet } from './spelling.js';

interface CardReading {
  readonly cards: KnownCards;
  /** Says how each card with two readings was taken. */
  readonly notes: readonly Note[];
}

interface WrittenCards {
  readonly usual: CardReading;
  /** Null if it is the same. */
  readonly german: CardReading | null;
  readonly meanings: readonly Meanings<Face>[];
}

const cardIn = (meanings: Meanings<Face>, wanted: Alphabet): Card | undefined => {
  const [face] = [wanted, ...languagesOf(meanings)].flatMap((alphabet) => meanings[alphabet]);
  return CARDS.find((card) => card === face);
};

function readCards(tags: Tags): WrittenCards | Fault {
  const written: Partial<BySide<Meanings<Face>>> = {};
  for (const side of SIDES) {
    const name = SIDE_TAGS[side].card;
    const tag = given(tags, name);
    if (!tag) continue;
    const meanings = readFace(tag.plainValue);
    if (!meanings || !cardIn(meanings, 'en')) {
      return faultAt({ line: tag.line }, cause('bad-card', { tag: name, value: excerpt(tag.value) }));
    }
    Object.assign(written, { [side]: meanings });
  }

  const cardsIn = (alphabet: Alphabet) => bySide((side) => (written[side] && cardIn(written[side], alphabet)) ?? null);
  const [usual, german] = [cardsIn('en'), cardsIn('de')];
  const doubtful = SIDES.filter((side) => usual[side] !== german[side]);
  const notes = (kind: 'bishop' | 'pawn') =>
    doubtful.map((side) => note('card-read', { side, kind, file: usual[side]?.charAt(1) ?? '' }));
  return {
    usual: { cards: usual, notes: notes('bishop') },
    german: doubtful.length > 0 ? { cards: german, notes: notes('pawn') } : null,
    meanings: Object.values(written),
  };
}

/** Whether a record's other letters are German rather than English: `both` if they disagree or may be a third language's. */
function germanOrEnglish({ turns }: ParsedGame, { meanings }: WrittenCards): 'german' | 'english' | 'both' {
  const faces = [...meanings, ...new Set(turns.flatMap((turn) => turn.throw?.meanings ?? []))].map(languagesOf);
  const all = [languagesOfMoves(turns), ...faces];
  if (!all.some((languages) => languages.includes('de') && !languages.includes('en'))) return 'english';
  return faces.every((languages) => languages.includes('de')) ? 'german' : 'both';
}

/** Verifies a game with its cards. Of two readings it takes the one that holds, and says which. */
export function withLikeliestCards<Game extends { readonly notes: readonly Note[] }>(
  parsed: ParsedGame,
  verify: (cards: KnownCards) => Game | Fault,
): Game | Fault {
  const written = readCards(parsed.tags);
  if (isFault(written)) return written;
  const { usual, german } = written;
  // A proof is a program's work, and its commitments leave no doubt.
  if (!german || parsed.tags.has('WhiteCommitment') || parsed.tags.has('BlackCommitment')) return verify(usual.cards);

  const language = germanOrEnglish(parsed, written);
  if (language === 'english') {
    const found = verify(usual.cards);
    const mayBeGerman = isFault(found) && !isFault(verify(german.cards));
    return mayBeGerman ? { ...found, hint: usual.notes[0] } : found;
  }
  const attempt = ({ cards, notes }: CardReading) => {
    const found = verify(cards);
    return isFault(found)
      ? { ...found, hint: found.hint ?? notes[0] }
      : { ...found, notes: [...found.notes, ...notes] };
  };
  const likelier = attempt(language === 'german' ? german : usual);
  if (!isFault(likelier)) return likelier;
  const other = attempt(language === 'german' ? usual : german);
  return !isFault(other) || (other.move ?? 0) > (likelier.move ?? 0) ? other : likelier;
}
