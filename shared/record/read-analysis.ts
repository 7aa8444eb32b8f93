/** Reads a PGN into an analysis. The main line is judged as any record is, and each variation is read as a short game. */
import type { Fairness } from '../fairness.js';
import { Position, type Turn } from '../rules/index.js';
import { newAnalysis, UNFINISHED, type Analysis } from './analysis.js';
import { readThrow } from './faces.js';
import { cause, faultAt, type Fault, type Note } from './fault.js';
import { judge, parseGames } from './index.js';
import { normalize } from './normalize.js';
import { detectAndPlay } from './notation.js';
import { ParsedGame, type WrittenTurn } from './parsed-game.js';
import { Scanner, type Aside } from './scanner.js';
import { readShapes } from './shapes.js';
import { nameCrownedPieces } from './start.js';
import { allows, childOf, mainLineEnd, standingOf, takesThrow, type Setup, type TreeNode } from './tree.js';
import { throwInRemark } from './typed.js';

/** Variations included. No real game comes near it, and a list of more would stall a page. */
export const MAX_ANALYSIS_TURNS = 5000;

export interface AnalysisFile {
  readonly analysis: Analysis;
  /** Why each variation that stops early does so. */
  readonly faults: readonly Fault[];
  readonly castlingNote: Note | undefined;
  /** Whether a result closes the moves. Without one, the text may have been cut short. */
  readonly closed: boolean;
  /** Whether the text has more games than this first one. */
  readonly more: boolean;
  readonly site: string | null;
}

/** An aside, and how many turns of its line are written before it. */
type Placed = Aside & { readonly after: number };

/** A node while it is being read. */
type Growing = { -readonly [Key in Exclude<keyof TreeNode, 'children'>]: TreeNode[Key] } & { children: Growing[] };

export function readAnalysis(file: Uint8Array | string, fairness: Fairness): AnalysisFile | Fault {
  const asides = new Map<ParsedGame, Placed[]>();
  const [parsed, another] = parseGames(file, (game, aside) => {
    if (!asides.has(game)) asides.set(game, []);
    asides.get(game)?.push({ ...aside, after: game.turns.length });
  });
  if (!parsed) return faultAt({ line: 1 }, cause('no-game'));
  const verdict = judge(parsed, fairness, { openCards: true });
  if (!verdict.ok) return verdict.fault;

  const { turns, cards, dice, date, score, reason } = verdict.game;
  const given = parsed.start();
  const start = 'position' in given ? nameCrownedPieces(given, cards) : Position.initial;
  const blank = newAnalysis({ start, cards, dice: dice ?? 'pieces' });
  const root: Growing = { ...blank.root, children: [] };
  const reader = new TreeReader(blank, parsed.turns);
  reader.grow(root, parsed, turns, asides.get(parsed) ?? []);
  if (reader.turns > MAX_ANALYSIS_TURNS) return faultAt(parsed, cause('too-long', { limit: MAX_ANALYSIS_TURNS }));

  const offBoard = score !== '*' && !standingOf(mainLineEnd(root), blank.cards).result;
  return {
    analysis: { ...blank, root, names: verdict.names, date, stated: offBoard ? { score, reason } : UNFINISHED },
    faults: reader.faults,
    castlingNote: 'position' in given ? given.castlingNote : undefined,
    closed: parsed.marker !== null,
    more: another !== undefined,
    site: parsed.tags.get('Site')?.plainValue ?? null,
  };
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
  grow(from: Growing, parsed: ParsedGame, turns: readonly Turn[], asides: readonly Placed[]): void {
    const nodes = [from];
    for (const turn of turns) {
      const parent = nodes.at(-1) ?? from;
      if (++this.turns > MAX_ANALYSIS_TURNS) return;
      if (!allows(parent, turn)) {
        // A repetition can reach back to before the variation, where its own reading did not look.
        if (parent.game.result) this.faults.push(faultAt(parsed, cause('game-over', parent.game.result)));
        break;
      }
      const child = { ...childOf(parent, turn, this.setup), children: [] };
      parent.children.push(child);
      nodes.push(child);
    }
    // Rarely, as in `e2 - e4`, several written words make one turn.
    const wordForWord = parsed.turns.length === turns.length;
    for (const aside of asides) {
      const ply = wordForWord ? aside.after : this.play(from, parsed.turns.slice(0, aside.after)).turns.length;
      // What opens a variation is said of its first move.
      const [node, parent] = [nodes[ply === 0 && parsed.turns !== this.mainLine ? 1 : ply], nodes[ply - 1]];
      if (!node || this.turns > MAX_ANALYSIS_TURNS) return;
      if (aside.type === 'comment' || !parent || !this.addVariation(parent, aside)) annotate(node, aside.text);
    }
  }

  /** False if the brackets hold only a remark. */
  private addVariation(from: Growing, { text, line }: Aside): boolean {
    const [scanner, parsed, asides] = [new Scanner(normalize(text)), new ParsedGame(line), new Array<Placed>()];
    const inFile = <Part extends { line: number }>(part: Part) => ({ ...part, line: part.line + line - 1 });
    scanner.onAside = (aside) => asides.push({ ...inFile(aside), after: parsed.turns.length });
    for (let token = scanner.next(false); token; token = scanner.next(false)) {
      if (token.type !== 'result') parsed.add(inFile(token));
    }
    if (parsed.turns.length === 0 && !parsed.number) return false;
    const played = this.play(from, parsed.turns);
    // The parser would count the moves from the start of the game.
    const fault = played.fault ?? (parsed.fault && { ...parsed.fault, move: undefined });
    if (fault) this.faults.push(fault);
    this.grow(from, parsed, played.turns, asides);
    return true;
  }

  private play({ position }: TreeNode, written: readonly WrittenTurn[]) {
    const { dice, cards } = this.setup;
    return detectAndPlay(written, { start: position, dice, cards, throwAt: null }, this.mainLine);
  }
}

const NEXT_THROW = /\[%\s?next\s([^[\]]*)\]/i;
/** Commands, ours or another program's, and the brackets that a comment can't hold. */
const NOT_PROSE = /\[\s?%[^[\]]*\]|%\s?d\s?i\s?c\s?e[^\]]*|[{}]/gi;

function annotate(node: Growing, text: string): void {
  const { plain } = normalize(text);
  node.shapes = readShapes(plain, node.shapes);
  const next = NEXT_THROW.exec(plain)?.[1]?.trim();
  if (next && takesThrow(node)) node.nextThrow = next === 'none' ? next : (readThrow(next)?.meanings.en[0] ?? null);
  const prose = text.replace(NOT_PROSE, ' ').replace(/\s+/g, ' ').trim();
  if (throwInRemark(prose) !== prose) node.comment = `${node.comment} ${prose}`.trim();
}
