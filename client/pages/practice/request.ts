/** What an address or a typed FEN asks to practise. */
import { accept, refuse, type Outcome } from '../../../shared/common/outcome.js';
import { BOT_LEVELS, type BotLevel } from '../../../shared/protocol/constants.js';
import { bySide, CARDS, DICE_SETTINGS, Position, SIDES, type KnownCards } from '../../../shared/rules/index.js';
import type { DiceSetting, FenError, Side } from '../../../shared/rules/index.js';
import { endsAtOnce } from '../../local/setup.js';

export interface PracticeRequest {
  readonly fen: string;
  readonly side?: Side | 'random';
  readonly dice?: DiceSetting;
  readonly level?: BotLevel;
  readonly helps?: 'on' | 'off';
  readonly cards: KnownCards;
  /** Whether to begin at once, without the form. */
  readonly begin: boolean;
  /** The parameters whose values mean nothing, as they were written. */
  readonly ignored: readonly string[];
}

const PARAMETERS = ['fen', 'side', 'dice', 'level', 'helps', ...SIDES];

/** Reads `#fen=…&side=white&dice=pieces&white=Nb&black=Pe&level=2`. Null if it has none of these. */
export function readRequest(fragment: string): PracticeRequest | null {
  const given = new URLSearchParams(fragment.replace(/^#/, ''));
  if (!PARAMETERS.some((name) => given.has(name))) return null;
  const ignored: string[] = [];
  const oneOf = <T extends string | number>(name: string, choices: readonly T[]) => {
    const text = given.get(name);
    const found = choices.find((choice) => String(choice) === text);
    if (text && !found) ignored.push(`${name}=${text}`);
    return found;
  };
  return {
    fen: given.get('fen') ?? '',
    side: oneOf<Side | 'random'>('side', [...SIDES, 'random']),
    dice: oneOf('dice', DICE_SETTINGS),
    level: oneOf('level', BOT_LEVELS),
    helps: oneOf('helps', ['on', 'off'] as const),
    cards: bySide((side) => oneOf(side, CARDS) ?? null),
    begin: given.has('begin'),
    ignored,
  };
}

export type StartError = FenError | 'ended' | 'crowned';

/** The position of a FEN, if a game can go on from it with these cards. No FEN is the usual set-up. */
export function readPosition(fen: string, cards: KnownCards): Outcome<Position, StartError> {
  if (!fen.trim()) return accept(Position.initial);
  const read = Position.fromFen(fen);
  if (!read.ok) return read;
  const position = read.value;
  if (SIDES.some((side) => cards[side] && position.isCrowned(side) && position.royal(side).name !== cards[side]))
    return refuse('crowned', 'a card is not that of the crowned piece');
  return endsAtOnce(position, cards) ? refuse('ended', 'the game is over in this position') : read;
}
