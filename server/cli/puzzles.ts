import { movePuzzles, publicPuzzle } from '../puzzles/shipped.js';
import { UsageError, type CliCommand } from './command.js';
import { Output } from './output.js';

export const puzzles: CliCommand = async (args) => {
  if (args.length > 0) throw new UsageError('this command takes no arguments');
  const output = new Output(process.stdout);
  for (const puzzle of movePuzzles()) await output.write(`${JSON.stringify(publicPuzzle(puzzle))}\n`);
  await output.flush();
  return 0;
};
