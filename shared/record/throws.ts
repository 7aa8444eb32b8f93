/** Settles which throw a written one is, in its game. */
import type { DiceSetting, Throw } from '../rules/index.js';
import { languagesOf, writeFacesLike, type WrittenThrow } from './faces.js';
import { cause, type Cause } from './fault.js';
import type { Alphabet } from './spelling.js';

/** The same for throws that allow the same moves. */
function effectOf(thrown: Throw, dice: DiceSetting): string {
  if (thrown.includes('J')) return 'J';
  const named = dice === 'kinds' ? thrown.map((face) => face.charAt(0)).sort() : thrown;
  return named.join();
}

/** `languages` are those that the game may be written in, and `due` is the throw that its seed gives, if it has one. */
export function settleThrow(
  { text, meanings }: WrittenThrow,
  languages: readonly Alphabet[],
  dice: DiceSetting,
  due: Throw | null,
): Throw | Cause {
  const own = languages.filter((alphabet) => meanings[alphabet].length > 0);
  const throws = (own.length > 0 ? own : languagesOf(meanings)).flatMap((alphabet) => meanings[alphabet]);
  if (due) {
    const found = throws.find((thrown) => thrown.every((face, die) => face === due[die]));
    return found ?? cause('wrong-throw', { throw: text, due: writeFacesLike(text, due) });
  }
  const [first = []] = throws;
  // With the dice off any throw is wrong, which the move's check says.
  if (dice === 'off' || throws.every((thrown) => effectOf(thrown, dice) === effectOf(first, dice))) return first;
  return cause('vague-throw', { throw: text, example: writeFacesLike(text, first) });
}
