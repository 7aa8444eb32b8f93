/** `moves` and `perft`. A FEN may come as one argument or, unquoted, as several. */
import { INITIAL_FEN, perft, Position } from '../../shared/rules/index.js';
import { quoted } from '../../shared/common/text.js';
import { UsageError, type CliCommand } from './command.js';
import { inputLines } from './input.js';

/** The start has some 10¹⁶ leaves at this depth, which would take years and is past exact counting in a double. */
const MAX_DEPTH = 10;

function read(fen: string, where = ''): Position | null {
  const position = Position.fromFen(fen);
  if (position.ok) return position.value;
  console.error(`rey-oculto: ${where}bad FEN: ${position.error.message}`);
  return null;
}

const listMoves = (position: Position): string => position.moves().sort().join(' ');

export const moves: CliCommand = async (args) => {
  if (args.length > 0) {
    const position = read(args.join(' '));
    if (position) console.log(listMoves(position));
    return position ? 0 : 1;
  }
  let exitCode = 0;
  let number = 0;
  for await (const line of inputLines()) {
    number++;
    if (line.trim() === '') continue;
    const position = read(line, `line ${number}: `);
    if (!position) exitCode = 1;
    // A bad FEN still gets its line, so that answers stay beside their questions.
    console.log(position ? listMoves(position) : '');
  }
  return exitCode;
};

export const countLeaves: CliCommand = ([depth = '', ...fen]) => {
  if (!/^\d+$/.test(depth) || Number(depth) > MAX_DEPTH) {
    throw new UsageError(`DEPTH must be a whole number from 0 to ${MAX_DEPTH}, not ${quoted(depth)}`);
  }
  const position = read(fen.length > 0 ? fen.join(' ') : INITIAL_FEN);
  if (position) console.log(String(perft(position, Number(depth))));
  return position ? 0 : 1;
};
