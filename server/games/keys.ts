/** Public ids and players' keys, in an alphabet that survives being read aloud or written down: no i, l, o or u. */
import { randomBytes } from 'node:crypto';
import { CLASS_CODE_LENGTH } from '../../shared/protocol/constants.js';
import { hashToken } from './secrets.js';

const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const ID_LENGTH = 16;
const ID_PATTERN = new RegExp(`^[${ALPHABET}]{${ID_LENGTH}}$`);

/** Gives 32 unguessable bytes for each purpose. That of a repeated request gives the same bytes as the first time. */
export type RandomSource = (purpose: string) => Buffer;

export const freshRandom: RandomSource = () => randomBytes(32);

/** The alphabet's 32 characters divide a byte's 256 values evenly. */
const textFrom = (bytes: Buffer, length: number): string =>
  Array.from(bytes.subarray(0, length), (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');

/** 80 random bits: knowing the id is all that it takes to watch an unlisted game, or to take its free seat. */
export const newGameId = (random = freshRandom, attempt = 1): string => textFrom(random(`id ${attempt}`), ID_LENGTH);

export const isGameId = (text: string): boolean => ID_PATTERN.test(text);

export const newPlayerId = (random = freshRandom): string => textFrom(random('player'), 12);

/** 140 random bits, so a plain hash is enough to store it by. */
export const newPlayerKey = (random = freshRandom): string => textFrom(random('key'), 28);

/** 30 random bits, which is enough only for a code that expires and whose guesses are limited. */
export const newClassCode = (random = freshRandom): string => textFrom(random('code'), CLASS_CODE_LENGTH);

/** Undoes the groups, capitals and look-alikes of a key that was copied by hand. */
export const normalizeKey = (typed: string): string =>
  typed
    .toLowerCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replaceAll('o', '0')
    .replace(/[il]/g, '1');

export const hashKey = hashToken;
