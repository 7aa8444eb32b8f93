/** Names are not unique. The start of a player's id, their tag, tells two of one name apart. */
import { TAG_LENGTH } from '../../../shared/protocol/constants.js';

export interface Bearer {
  readonly id?: string | null | undefined;
  readonly name: string | null;
}

export const tagOf = (id: string): string => `#${id.slice(0, TAG_LENGTH)}`;

const alike = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });

/** The player's tag, if someone else among `others` has their name. */
export function tagAmong(others: readonly (Bearer | null | undefined)[], { id, name }: Bearer): string | null {
  const isNamesake = (other: Bearer | null | undefined) =>
    name && other?.name && other.id !== id && alike.compare(other.name, name) === 0;
  return id && others.some(isNamesake) ? tagOf(id) : null;
}
