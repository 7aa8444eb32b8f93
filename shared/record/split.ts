/** Finds the games in a text, among titles, greetings and signatures. */
import { ParsedGame } from './parsed-game.js';
import { cause } from './fault.js';
import { Scanner } from './scanner.js';
import type { Aside, Token } from './tokens.js';
import { parseMoveText } from './spelling.js';
import { tagNamed } from './tags.js';
import { normalize } from './normalize.js';

type TypedTag = Extract<Token, { type: 'typed-tag' }>;
type Opening = readonly [Token, ...Token[]];

/** Each game is given out as soon as the next begins, so that a file of many is never held whole. */
export function* splitGames(text: string, keepAsides: boolean): Generator<ParsedGame> {
  const asides: Aside[] = [];
  const scanner = new Scanner(normalize(text), keepAsides ? asides : undefined);
  const { hasTags } = scanner.brackets;
  let previous: ParsedGame | null = null;
  let suspect: Opening | null = null;
  // Typed tags between two games, which may be either's.
  const held: TypedTag[] = [];
  for (let token = scanner.next(true); ;) {
    const follows = held.length === 0 && token?.type === 'typed-tag';
    const opening = findOpening(scanner, token, suspect, held);
    if (previous)
      addTyped(previous, held.splice(0, opening ? (follows ? countClosing(held, previous) : 0) : held.length), false);
    if (!opening) break;
    const heading = held.splice(0);
    const parsed = new ParsedGame(opening[0].line);
    for (const first of opening) parsed.add(first);
    token = readGame(scanner, parsed, held);
    const title = isTitle(parsed, token, hasTags);
    suspect = title && token?.type === 'word' ? [...opening, token] : null;
    if (title) {
      held.unshift(...heading);
      continue;
    }
    addTyped(parsed, heading, true);
    if (previous && !token && isOnlyCards(parsed)) {
      for (const [name, tag] of parsed.tags) previous.addLooseTag(name, tag);
      break;
    }
    if (previous && continues(previous, parsed)) {
      const [turn] = parsed.turns;
      const line = previous.marker?.line ?? previous.textFrom ?? previous.line;
      previous.refuse(parsed.line, cause('after-result', { line }), turn?.text);
      previous.endsIn = null;
      continue;
    }
    if (previous) yield previous.close(asides.splice(0, countOwn(asides, previous, opening[0])));
    previous = parsed;
  }
  if (previous) yield previous.close(asides);
}

/** A remark beside a game's result, or right under it, is that game's. Any further down introduces the next. */
function countOwn(asides: readonly Aside[], { marker }: ParsedGame, next: Token): number {
  return asides.findLastIndex(({ at, line }) => at < next.at && line <= (marker?.line ?? Infinity) + 1) + 1;
}

/** A FEN after the moves is where they ended. */
function addTyped(parsed: ParsedGame, tags: readonly TypedTag[], beforeMoves: boolean): void {
  for (const { tag, line } of tags) {
    const name = tagNamed(tag.name);
    if (name && (beforeMoves || name !== 'FEN')) parsed.addLooseTag(name, { ...tag, line });
  }
}

/** Cards are shown at the end, so people note them there: right under the moves, in a game that has none yet. */
function countClosing(held: readonly TypedTag[], { tags }: ParsedGame): number {
  const heading = held.findIndex(
    ({ tag, breaks }) => breaks > 1 || !isCard(tag.name) || tags.has(tagNamed(tag.name) ?? 'FEN'),
  );
  return heading < 0 ? held.length : heading;
}

const isCard = (name: string | null): boolean => name === 'whitecard' || name === 'blackcard';

const isOnlyCards = ({ firstTag, begun, marker, fault }: ParsedGame): boolean =>
  isCard(firstTag) && !begun && !marker && !fault;

/** Keeps a file of nothing but such lines from filling the memory. */
const MAX_HELD = 100;

function hold(held: TypedTag[], tag: TypedTag): void {
  if (held.push(tag) > MAX_HELD) held.shift();
}

/** Skips prose, up to a tag or to a line that begins with a move. In a file without tags, move 1 may stand anywhere. */
function findOpening(scanner: Scanner, from: Token | null, suspect: Opening | null, held: TypedTag[]): Opening | null {
  let before: Token | null = null;
  let leading = false;
  for (let token = from; token; token = scanner.next(true)) {
    if (token.type === 'tag') return [token];
    if (token.type === 'typed-tag') hold(held, token);
    if (before?.type === 'number') {
      if ((token.type === 'move' || token.type === 'throw') && leading) return [before, token];
      // "1. Nf9 e5 2. d4" is a game after all, and must be refused rather than skipped.
      if (token.type === 'move' && before.value === 2 && suspect?.[0].line === token.line) return suspect;
      if (token.type === 'word' && before.value === 1 && leading) suspect = [before, token];
    }
    const leads = token.breaks > 0 || token === from || before?.type === 'typed-tag';
    if (token.type === 'move' && leads && parseMoveText(token.text) !== 'pass') return [token];
    leading = leads || (token.type === 'number' && token.value === 1 && !scanner.brackets.hasTags);
    before = token;
  }
  return null;
}

/** Reads to the end of a game, and returns the first token after it. */
function readGame(scanner: Scanner, parsed: ParsedGame, held: TypedTag[]): Token | null {
  for (let token = scanner.next(false); token; token = scanner.next(false)) {
    if (token.type === 'typed-tag') {
      if (parsed.begun && (token.breaks > 1 || held.length > 0)) hold(held, token);
      else addTyped(parsed, [token], !parsed.begun);
      continue;
    }
    if (held.length > 0 && token.type !== 'word' && beginsAnother({ ...token, breaks: 2 }, parsed)) return token;
    addTyped(parsed, held.splice(0), false);
    if (token.type === 'result') {
      parsed.marker = token;
      parsed.lastLine = token.line;
      return scanner.next(true);
    }
    if (beginsAnother(token, parsed)) return token;
    if (token.type === 'word' && !/\d/.test(token.text) && !parsed.fault) {
      // A heading such as "Moves:".
      if (!parsed.begun && token.text.endsWith(':')) continue;
      if (token.line === parsed.line && mayBeTitle(parsed, scanner.brackets.hasTags)) return token;
      if (token.breaks > 1 && parsed.begun && !parsed.number) {
        parsed.textFrom = token.line;
        return token;
      }
    }
    parsed.add(token);
  }
  return null;
}

function beginsAnother(token: Token, parsed: ParsedGame): boolean {
  if (token.type === 'tag') {
    const { name } = token.tag;
    return parsed.begun || (name === parsed.firstTag && (token.breaks > 1 || name === 'event'));
  }
  return token.type === 'number' && token.value === 1 && !token.black && token.breaks > 1 && parsed.turns.length > 1;
}

/** "Round 1 - Ana" and "B2 group" begin like games. So does "1. e4 openings", in a file whose games have tags. */
function mayBeTitle({ firstTag, turns }: ParsedGame, hasTags: boolean): boolean {
  const [first] = turns;
  if (firstTag !== null || !first || first.throw) return false;
  return hasTags ? turns.length <= 2 : turns.length === 1 && (first.number === null || first.text === '-');
}

function isTitle(parsed: ParsedGame, next: Token | null, hasTags: boolean): boolean {
  if (parsed.marker || parsed.fault || !mayBeTitle(parsed, hasTags)) return false;
  if (next?.type === 'word' && next.line === parsed.line) return true;
  return hasTags && parsed.turns.length === 1 && parsed.turns[0]?.number === null;
}

/** Moves that follow a game's end and don't begin at move 1 are not a game of their own. */
function continues(previous: ParsedGame, parsed: ParsedGame): boolean {
  if (parsed.firstTag !== null) return false;
  const [first] = parsed.turns;
  if (first?.number === null) return previous.firstTag !== null || previous.turns[0]?.number !== null;
  return first !== undefined && (first.number !== 1 || first.black);
}
