/** Reads a PGN into an analysis. The main line is judged as any record is, and each variation is read as a short game. */
import type { Fairness } from '../fairness.js';
import { Position, type Turn } from '../rules/index.js';
import { DEFAULT_TAGS, gameKey, newAnalysis, UNFINISHED, type Analysis } from './analysis.js';
import { readThrow } from './faces.js';
import { cause, faultAt, isFault, type Fault, type Note } from './fault.js';
import { judge, parseGames } from './index.js';
import { MAX_ASIDES } from './limits.js';
import { otherSigns, readMarks } from './marks.js';
import { normalize } from './normalize.js';
import { detectAndPlay } from './notation.js';
import { ParsedGame, type WrittenTurn } from './parsed-game.js';
import { Scanner } from './scanner.js';
import { readShapes } from './shapes.js';
import { nameCrownedPieces } from './start.js';
import { tagNamed } from './tags.js';
import type { Aside } from './tokens.js';
import { allows, childOf, mainLineEnd, type Setup, type TreeNode } from './tree.js';
import { throwInRemark } from './typed.js';

/** Variations included. No real game comes near it, and a list of more would stall a page. */
export const MAX_ANALYSIS_TURNS = 5000;

export interface AnalysisFile {
  readonly analysis: Analysis;
  /** Why each variation that stops early does so. */
  readonly faults: readonly Fault[];
  readonly notes: readonly Note[];
}

/** A node while it is being read. */
type Growing = { -readonly [Key in Exclude<keyof TreeNode, 'children'>]: TreeNode[Key] } & { children: Growing[] };

/** The first game of a file, and whether it has more. */
export function readAnalysis(
  file: Uint8Array | string,
  fairness: Fairness,
): (AnalysisFile & { more: boolean }) | Fault {
  const [parsed, another] = parseGames(file, { keepAsides: true });
  const read = parsed ? analysisOf(parsed, fairness) : faultAt({ line: 1 }, cause('no-game'));
  return isFault(read) ? read : { ...read, more: another !== undefined };
}

/** The game must have been parsed with its asides. */
export function analysisOf(parsed: ParsedGame, fairness: Fairness): AnalysisFile | Fault {
  const verdict = judge(parsed, fairness, { openCards: true });
  if (!verdict.ok) return verdict.fault;
  if (parsed.asides.length >= MAX_ASIDES) return faultAt(parsed, cause('too-many-remarks', { limit: MAX_ASIDES }));

  const { turns, cards, dice, date, score, reason, notes } = verdict.game;
  const given = parsed.start();
  const start = 'position' in given ? nameCrownedPieces(given, cards) : Position.initial;
  const blank = newAnalysis({ start, cards, dice: dice ?? 'pieces' });
  const root: Growing = { ...blank.root, children: [] };
  const reader = new TreeReader(blank, parsed.turns);
  reader.grow(root, parsed, turns);
  if (reader.turns > MAX_ANALYSIS_TURNS) return faultAt(parsed, cause('too-long', { limit: MAX_ANALYSIS_TURNS }));

  const stated = mainLineEnd(root).game.result ? UNFINISHED : { score, reason };
  const analysis = { ...blank, root, names: verdict.names, date, stated, tags: otherTags(parsed) };
  return { analysis: { ...analysis, readAs: gameKey(analysis) }, faults: reader.faults, notes };
}

/** An analysis has fields for these. */
const OWN_TAGS = /^(?:date|(?:white|black)(?:card)?|result|reason|variant|dice|setup|fen)$/i;

function otherTags({ asides }: ParsedGame): Analysis['tags'] {
  const tags = new Map<string, [string, string]>();
  for (const aside of asides) {
    if (aside.type !== 'tag' || OWN_TAGS.test(aside.name)) continue;
    const key = aside.name.toLowerCase();
    const name = tagNamed(key) ?? Object.keys(DEFAULT_TAGS).find((usual) => usual.toLowerCase() === key) ?? aside.name;
    if (aside.text !== DEFAULT_TAGS[name]) tags.set(key, [name, aside.text]);
  }
  return Object.fromEntries(tags.values());
}

class TreeReader {
  readonly faults: Fault[] = [];
  turns = 0;

  constructor(
    private readonly setup: Setup,
    /** It tells in which language a variation's piece letters are. */
    private readonly mainLine: readonly WrittenTurn[],
  ) {}

  /** Adds a line after `from`, and then the comments and variations that are written in it. */
  grow(from: Growing, parsed: ParsedGame, turns: readonly Turn[]): void {
    const nodes = [from];
    for (const turn of turns) {
      const parent = nodes.at(-1) ?? from;
      if (++this.turns > MAX_ANALYSIS_TURNS) return;
      if (!allows(parent, turn)) {
        // A repetition can reach back to before the variation, where its own reading did not look.
        if (parent.game.result) this.faults.push(faultAt(parsed, cause('game-over', parent.game.result)));
        break;
      }
      const child = { ...childOf(parent, turn), children: [] };
      parent.children.push(child);
      nodes.push(child);
    }
    this.annotateLine(nodes, parsed);
  }

  /** `nodes` are the line's, after the one that it starts from. */
  private annotateLine(nodes: readonly Growing[], { turns: written, asides, marker }: ParsedGame): void {
    const [from] = nodes;
    // Rarely, as in `e2 - e4`, several written words make one turn.
    const wordForWord = written.length === nodes.length - 1;
    let words = 0;
    let variation: Growing | undefined;
    for (const aside of asides) {
      for (; (written[words]?.at ?? Infinity) <= aside.at; words++) variation = undefined;
      const ply = wordForWord || !from ? words : this.play(from, written.slice(0, words)).turns.length;
      const opens = ply === 0 && written !== this.mainLine;
      const [node, parent] = [nodes[opens ? 1 : ply], nodes[ply - 1]];
      if (!node || this.turns > MAX_ANALYSIS_TURNS) return;
      if (aside.type === 'tag') continue;
      const known = parent?.children.length ?? 0;
      if (aside.type === 'marks') addMarks(node, aside.at < (marker?.at ?? Infinity) ? aside.text : '');
      else if (aside.type === 'variation' && parent && this.addVariation(parent, aside))
        variation = parent.children[known];
      else if (opens) node.intro = joined(node.intro, readComment(node, aside.text));
      else if (variation) variation.outro = joined(variation.outro, readComment(node, aside.text));
      else node.comment = joined(node.comment, readComment(node, aside.text));
    }
    for (const [ply, { letter, text }] of (wordForWord ? written : []).entries()) {
      // A letter before a move that didn't need it is a mark on the move before.
      const isMark = /^[A-Z]/.test(text) || nodes[ply + 1]?.step?.piece?.kind === 'pawn';
      if (letter && isMark && nodes[ply]) addMarks(nodes[ply], letter);
    }
  }

  /** False if the brackets hold only a remark. */
  private addVariation(from: Growing, { text, line }: Aside): boolean {
    const asides: Aside[] = [];
    const [scanner, parsed] = [new Scanner(normalize(text), asides), new ParsedGame(line)];
    const inFile = <Part extends { line: number }>(part: Part) => ({ ...part, line: part.line + line - 1 });
    for (let token = scanner.next(false); token; token = scanner.next(false)) {
      if (token.type !== 'result') parsed.add(inFile(token));
    }
    if (parsed.turns.length === 0 && !parsed.number) return false;
    parsed.asides = asides.map(inFile);
    const played = this.play(from, parsed.turns);
    // The parser would count the moves from the start of the game.
    const fault = played.fault ?? (parsed.fault && { ...parsed.fault, move: undefined });
    if (fault) this.faults.push(fault);
    this.grow(from, parsed, played.turns);
    return true;
  }

  private play({ position }: TreeNode, written: readonly WrittenTurn[]) {
    const { dice, cards } = this.setup;
    return detectAndPlay(written, { start: position, dice, cards, throwAt: null }, this.mainLine);
  }
}

const NEXT_THROW = /\[%\s?next\s([^[\]]*)\]/i;
/** The commands that an analysis has fields for, and the brackets that a comment can't hold. */
const NOT_KEPT = /\[\s?%\s?(?:c[as]l|next)\b[^[\]]*\]|\[?\s?%\s?d\s?i\s?c\s?e[^\]]*\]?|[{}]/gi;

const joined = (first: string, second: string): string => (first && second ? `${first} ${second}` : first || second);

function addMarks(node: Growing, text: string): void {
  if (node.step) node.marks = [...new Set([...node.marks, ...readMarks(text)])];
  node.comment = joined(node.comment, otherSigns(text));
}

/** Gives a node the drawings and the dice of a comment, and returns the rest of it. */
function readComment(node: Growing, comment: string): string {
  const { text, plain } = normalize(comment);
  node.shapes = readShapes(plain, node.shapes);
  const next = NEXT_THROW.exec(plain)?.[1]?.trim();
  if (next && node.game.needsThrow) node.nextThrow = next === 'none' ? next : (readThrow(next)?.meanings.en[0] ?? null);
  let [kept, from] = ['', 0];
  for (const { 0: cut, index } of plain.matchAll(NOT_KEPT)) {
    [kept, from] = [`${kept}${text.slice(from, index)} `, index + cut.length];
  }
  const rest = (kept + text.slice(from)).replace(/\s+/g, ' ').trim();
  return throwInRemark(rest) === rest ? '' : rest;
}
