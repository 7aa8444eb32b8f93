/** Finds the games in a text, among titles, greetings and signatures. */
import { Draft } from './draft.js';
import { cause } from './fault.js';
import { Scanner, type Token } from './scanner.js';
import { spell } from './spelling.js';
import { tidy } from './tidy.js';

/** Each game is given out as soon as the next begins, so that a file of many is never held whole. */
export function* splitGames(text: string): Generator<Draft> {
  const scanner = new Scanner(tidy(text));
  const { hasTags } = scanner.brackets;
  let held: Draft | null = null;
  for (let token = scanner.next(true); ;) {
    const opening = findOpening(scanner, token, hasTags);
    if (!opening) break;
    const draft = new Draft(opening[0].line);
    for (const first of opening) draft.add(first);
    token = readGame(scanner, draft);
    if (isTitle(draft, token, hasTags)) continue;
    if (held && continues(held, draft)) {
      const [turn] = draft.turns;
      const line = held.marker?.line ?? held.textFrom ?? held.line;
      held.refuse(draft.line, cause('after-result', { line }), turn?.text);
      continue;
    }
    if (held) yield held.close();
    held = draft;
  }
  if (held) yield held.close();
}

/** Skips prose, up to a tag or to a line that begins with a move. In a file without tags, move 1 may stand anywhere. */
function findOpening(scanner: Scanner, from: Token | null, hasTags: boolean): [Token, ...Token[]] | null {
  let number: Token | null = null;
  for (let token = from; token; token = scanner.next(true)) {
    if (token.type === 'tag') return [token];
    if (token.type === 'move' && number) return [number, token];
    const leads = token.breaks > 0 || token === from;
    if (token.type === 'move' && leads && spell(token.text) !== 'pass') return [token];
    number = token.type === 'number' && (leads || (token.value === 1 && !hasTags)) ? token : null;
  }
  return null;
}

/** Reads to the end of a game, and returns the first token after it. */
function readGame(scanner: Scanner, draft: Draft): Token | null {
  for (let token = scanner.next(false); token; token = scanner.next(false)) {
    if (token.type === 'result') {
      draft.marker = token;
      return scanner.next(true);
    }
    if (beginsAnother(token, draft)) return token;
    if (token.type === 'word' && !/\d/.test(token.text) && !draft.fault) {
      if (draft.firstTag === null && token.line === draft.line && draft.turns.length <= 2 && scanner.brackets.hasTags) {
        draft.add(token);
        return token;
      }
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
  if (token.type === 'tag') return draft.begun || (token.breaks > 1 && token.tag.name === draft.firstTag);
  return token.type === 'number' && token.value === 1 && !token.black && token.breaks > 1 && draft.turns.length > 1;
}

/** A line such as "1. e4 and other openings", or "B2", only looked like the start of a game. */
function isTitle(draft: Draft, next: Token | null, hasTags: boolean): boolean {
  if (draft.firstTag !== null || draft.marker || !hasTags) return false;
  if (next?.type === 'word' && next.line === draft.line) return true;
  return draft.turns.length === 1 && draft.turns[0]?.number === null && !draft.turns[0].throw && !draft.fault;
}

/** Moves that follow a game's end and don't begin at move 1 are not a game of their own. */
function continues(held: Draft, draft: Draft): boolean {
  if (draft.firstTag !== null) return false;
  const [first] = draft.turns;
  if (first?.number === null) return held.firstTag !== null || held.turns[0]?.number !== null;
  return first !== undefined && (first.number !== 1 || first.black);
}
