import { createHmac, hash, randomBytes, randomInt } from 'node:crypto';
import { pickCard } from '../../shared/engine/cards.js';
import { fairnessWith } from '../../shared/fairness.js';
import type { Card, Side } from '../../shared/rules/index.js';
import type { ThrowSource } from '../../shared/room/commands.js';
import type { Choice, RoomSecrets } from '../../shared/room/events.js';

const sha256 = (text: string): string => hash('sha256', text);

const hmacSha256 = (key: string, text: string): Buffer => createHmac('sha256', key).update(text).digest();

export const fairness = fairnessWith({ sha256, hmacSha256 });

export const fairThrows: ThrowSource = ({ seed, commitments }, ply) => fairness.throwAt(seed, commitments, ply);

/** 256 random bits as 64 hex digits. */
export const randomHex = (): string => randomBytes(32).toString('hex');

export function newRoomSecrets(): RoomSecrets {
  const seed = randomHex();
  return { seed, seedHash: fairness.seedHash(seed), pepper: randomHex() };
}

export const newChoice = (gameId: string, side: Side, card: Card, salt = randomHex()): Choice => ({
  card,
  salt,
  commitment: fairness.commitment(gameId, side, card, salt),
});

const unguessable = (): number => randomInt(2 ** 32) / 2 ** 32;

export const computerChoice = (gameId: string, side: Side): Choice => newChoice(gameId, side, pickCard(unguessable));

export const hashToken = sha256;

/** The same key gives the same token, so a guest's retry needs no token in the store. */
export const tokenForKey = (pepper: string, key: string): string => hmacSha256(pepper, key).toString('hex');

/** Only the holder of a seat's token can work out its token for the rematch. */
export const rematchToken = (token: string): string => hmacSha256(token, 'rematch').toString('hex');
