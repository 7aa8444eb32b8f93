/** Finds the games in a text, among titles, greetings and signatures. */
import { Draft } from './draft.js';
import { cause } from './fault.js';
import { Scanner, type Token } from './scanner.js';
import { spell } from './spelling.js';
import { tidy } from './tidy.js';

type Opening = readonly [Token, ...Token[]];

/** Each game is given out as soon as the next begins, so that a file of many is never held whole. */
export function* splitGames(text: string): Generator<Draft> {
  const scanner = new Scanner(tidy(text));
  const { hasTags } = scanner.brackets;
  let held: Draft | null = null;
  let suspect: Opening | null = null;
  for (let token = scanner.next(true); ;) {
    const opening = findOpening(scanner, token, suspect);
    if (!opening) break;
    const draft = new Draft(opening[0].line);
    for (const first of opening) draft.add(first);
    token = readGame(scanner, draft);
    const title = isTitle(draft, token, hasTags);
    suspect = title && token?.type === 'word' ? [...opening, token] : null;
    if (title) continue;
    if (held && continues(held, draft)) {
      const [turn] = draft.turns;
      const line = held.marker?.line ?? held.textFrom ?? held.line;
      held.refuse(draft.line, cause('after-result', { line }), turn?.text);
      held.endsIn = null;
      continue;
    }
    if (held) yield held.close();
    held = draft;
  }
  if (held) yield held.close();
}

/** Skips prose, up to a tag or to a line that begins with a move. In a file without tags, move 1 may stand anywhere. */
function findOpening(scanner: Scanner, from: Token | null, suspect: Opening | null): Opening | null {
  let before: Token | null = null;
  let leading = false;
  for (let token = from; token; token = scanner.next(true)) {
    if (token.type === 'tag') return [token];
    if (before?.type === 'number') {
      if (token.type === 'move' && leading) return [before, token];
      // "1. Nf9 e5 2. d4" is a game after all, and must be refused rather than skipped.
      if (token.type === 'move' && before.value === 2 && suspect?.[0].line === token.line) return suspect;
      if (token.type === 'word' && before.value === 1 && leading) suspect = [before, token];
    }
    const leads = token.breaks > 0 || token === from;
    if (token.type === 'move' && leads && spell(token.text) !== 'pass') return [token];
    leading = leads || (token.type === 'number' && token.value === 1 && !scanner.brackets.hasTags);
    before = token;
  }
  return null;
}

/** Reads to the end of a game, and returns the first token after it. */
function readGame(scanner: Scanner, draft: Draft): Token | null {
  for (let token = scanner.next(false); token; token = scanner.next(false)) {
    if (token.type === 'result') {
      draft.marker = token;
      draft.lastLine = token.line;
      return scanner.next(true);
    }
    if (beginsAnother(token, draft)) return token;
    if (token.type === 'word' && !/\d/.test(token.text) && !draft.fault) {
      // A heading such as "Moves:".
      if (!draft.begun && token.text.endsWith(':')) continue;
      if (token.line === draft.line && mayBeTitle(draft, scanner.brackets.hasTags)) return token;
      if (token.breaks > 1 && draft.begun && !draft.number) {
        draft.textFrom = token.line;
        return token;
      }
    }
    draft.add(token);
  }
  return null;
}

function beginsAnother(token: Token, draft: Draft): boolean {
  if (token.type === 'tag') {
    const { name } = token.tag;
    return draft.begun || (name === draft.firstTag && (token.breaks > 1 || name === 'event'));
  }
  return token.type === 'number' && token.value === 1 && !token.black && token.breaks > 1 && draft.turns.length > 1;
}

/** "Round 1 - Ana" and "B2 group" begin like games. So does "1. e4 openings", in a file whose games have tags. */
function mayBeTitle({ firstTag, turns }: Draft, hasTags: boolean): boolean {
  const [first] = turns;
  if (firstTag !== null || !first || first.throw) return false;
  return hasTags ? turns.length <= 2 : turns.length === 1 && (first.number === null || first.text === '-');
}

function isTitle(draft: Draft, next: Token | null, hasTags: boolean): boolean {
  if (draft.marker || draft.fault || !mayBeTitle(draft, hasTags)) return false;
  if (next?.type === 'word' && next.line === draft.line) return true;
  return hasTags && draft.turns.length === 1 && draft.turns[0]?.number === null;
}

/** Moves that follow a game's end and don't begin at move 1 are not a game of their own. */
function continues(held: Draft, draft: Draft): boolean {
  if (draft.firstTag !== null) return false;
  const [first] = draft.turns;
  if (first?.number === null) return held.firstTag !== null || held.turns[0]?.number !== null;
  return first !== undefined && (first.number !== 1 || first.black);
}
