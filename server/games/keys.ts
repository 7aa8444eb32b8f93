/** Public ids and players' keys, in an alphabet that survives being read aloud or written down: no i, l, o or u. */
import { randomInt } from 'node:crypto';
import { hashToken } from './secrets.js';

const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const ID_LENGTH = 16;
const ID_PATTERN = new RegExp(`^[${ALPHABET}]{${ID_LENGTH}}$`);

const randomText = (length: number): string =>
  Array.from({ length }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');

/** 80 random bits: knowing the id is all that it takes to watch an unlisted game, or to take its free seat. */
export const newGameId = (): string => randomText(ID_LENGTH);

export const isGameId = (text: string): boolean => ID_PATTERN.test(text);

export const newPlayerId = (): string => randomText(12);

/** 140 random bits, so a plain hash is enough to store it by. */
export const newPlayerKey = (): string => randomText(28);

/** Undoes the groups, capitals and look-alikes of a key that was copied by hand. */
export const normalizeKey = (typed: string): string =>
  typed
    .toLowerCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replaceAll('o', '0')
    .replace(/[il]/g, '1');

export const hashKey = hashToken;
