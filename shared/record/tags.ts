/** The tags that bear on a game, and what they say. */
import { BOT_LEVELS, type BotLevel } from '../protocol/constants.js';
import { bySide, DICE_SETTINGS, REASONS, SCORES, type KnownCards } from '../rules/index.js';
import type { BySide, DiceSetting, Reason, Score } from '../rules/index.js';
import { cleanName } from '../common/text.js';
import { matchAt } from './brackets.js';
import { cause, excerpt, faultAt, type Cause, type Fault } from './fault.js';
import { DICE_WORDS, lookUp, REASON_WORDS, SCORE_WORDS } from './phrases.js';
import { SCORE, scoreOf } from './spelling.js';

export const HEX_TAGS = ['Seed', 'SeedHash', 'WhiteSalt', 'BlackSalt', 'WhiteCommitment', 'BlackCommitment'] as const;
const PLAYER_TAGS = ['White', 'Black', 'WhiteCard', 'BlackCard', 'WhiteLevel', 'BlackLevel'] as const;
const OTHER_TAGS = ['Site', 'Date', 'PlyCount', 'Result', 'Reason', 'Variant', 'Dice', 'FEN', 'GameId'] as const;
const TAG_NAMES = [...HEX_TAGS, ...PLAYER_TAGS, ...OTHER_TAGS] as const;
export type TagName = (typeof TAG_NAMES)[number];

export const SIDE_TAGS = {
  white: { level: 'WhiteLevel', card: 'WhiteCard', salt: 'WhiteSalt', commitment: 'WhiteCommitment' },
  black: { level: 'BlackLevel', card: 'BlackCard', salt: 'BlackSalt', commitment: 'BlackCommitment' },
} as const;

const BY_LOWER_CASE = new Map(TAG_NAMES.map((name) => [name.toLowerCase(), name]));
export const tagNamed = (lowerCase: string): TagName | undefined => BY_LOWER_CASE.get(lowerCase);

export interface Tag {
  readonly value: string;
  readonly plainValue: string;
  readonly line: number;
}
export type Tags = ReadonlyMap<TagName, Tag>;

/** Null stands for a tag that is missing, empty or `?`. */
export interface Header {
  readonly names: BySide<string | null>;
  readonly date: string | null;
  readonly hasVariant: boolean;
  readonly dice: DiceSetting | null;
  readonly cards: KnownCards;
  readonly score: Score | null;
  readonly reason: Reason | null;
  readonly gameId: string | null;
  readonly plyCount: number | null;
  readonly hex: Readonly<Partial<Record<TagName, string>>>;
}

/** The game's three names, as `lettersOf` leaves them. */
const OUR_GAME = /^(?:(?:el)?reyoculto|muret(?:labatalla)?|(?:els)?echecsdetolosa)$/;

const lettersOf = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

/** A tag, unless it is missing, empty or `?`. */
export function given(tags: Tags, name: TagName): Tag | undefined {
  const tag = tags.get(name);
  return tag && !/^[?.\s-]*$/.test(tag.plainValue) ? tag : undefined;
}

export function readNames(tags: Tags): BySide<string | null> {
  const nameIn = (tag: TagName) => {
    const name = cleanName(excerpt(tags.get(tag)?.value ?? '', 80));
    return name && name !== '?' ? name : null;
  };
  return { white: nameIn('White'), black: nameIn('Black') };
}

/** The level of each side that the computer played. */
export const readLevels = (tags: Tags): BySide<BotLevel | null> =>
  bySide((side) => BOT_LEVELS.find((level) => String(level) === tags.get(SIDE_TAGS[side].level)?.plainValue) ?? null);

const [diceCalled, reasonCalled, scoreCalled] = [lookUp(DICE_WORDS), lookUp(REASON_WORDS), lookUp(SCORE_WORDS)];

const named = <T extends string>(choices: readonly T[], text: string) =>
  choices.find((choice) => choice.replaceAll('-', '') === lettersOf(text));

export const readDice = (text: string): DiceSetting | undefined => named(DICE_SETTINGS, text) ?? diceCalled(text);

export const readReason = (text: string): Reason | undefined => named(REASONS, text) ?? reasonCalled(text);

export function readScore(text: string): Score | undefined {
  const compact = text.replace(/\s/g, '');
  const match = matchAt(SCORE, compact, 0);
  return match?.[0] === compact ? scoreOf(match) : scoreCalled(text);
}

export function readHeader(tags: Tags, cards: KnownCards): Header | Fault {
  const faults: Fault[] = [];
  const refuse = ({ line }: Tag, why: Cause) => faults.push(faultAt({ line }, why));
  const compact = (tag: Tag) => tag.plainValue.replace(/\s/g, '');

  function choice<T extends string>(name: TagName, choices: readonly T[], read: (text: string) => T | undefined) {
    const tag = given(tags, name);
    if (!tag) return null;
    const found = read(tag.plainValue);
    if (!found) refuse(tag, cause('bad-tag', { tag: name, value: excerpt(tag.value), choices: choices.join(', ') }));
    return found ?? null;
  }

  const variant = given(tags, 'Variant');
  if (variant && !OUR_GAME.test(lettersOf(variant.plainValue))) {
    refuse(variant, cause('other-variant', { value: excerpt(variant.value) }));
  }

  const hex: Partial<Record<TagName, string>> = {};
  for (const name of HEX_TAGS) {
    const tag = given(tags, name);
    if (!tag) continue;
    hex[name] = compact(tag).toLowerCase();
    if (!/^[\da-f]{64}$/.test(hex[name])) refuse(tag, cause('bad-hex', { tag: name }));
  }

  const [date, gameId, plyCount] = [given(tags, 'Date'), given(tags, 'GameId'), given(tags, 'PlyCount')];
  const header: Header = {
    names: readNames(tags),
    date: date ? excerpt(date.value) : null,
    hasVariant: variant !== undefined,
    dice: choice('Dice', DICE_SETTINGS, readDice),
    cards,
    score: choice('Result', SCORES, readScore),
    reason: choice('Reason', REASONS, readReason),
    gameId: gameId ? compact(gameId).toLowerCase() : null,
    plyCount: plyCount && /^\d{1,9}$/.test(compact(plyCount)) ? Number(compact(plyCount)) : null,
    hex,
  };
  return faults[0] ?? header;
}
